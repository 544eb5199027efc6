"""What the page keeps, and how it fails, in Chromium."""

import json
from contextlib import ExitStack

import pytest

from sim import Simulator
from sim.web import site
from tests.game.player import WINNING_CARD, push, storage, stored
from tests.web.hands import choose, notices, open_help, quit_game, set_hidden

pytestmark = pytest.mark.web


@pytest.fixture
def get_device(browser):
    """A new one each time, with a service worker."""
    with ExitStack() as stack:
        yield lambda options: stack.enter_context(browser.new_context(**options))


def holding(nvm, number=1):
    """A script that fills a set, unless the page has done so."""
    return f"localStorage['spit-nvm-{number}'] ??= '{nvm.hex()}'"


def about_to_win():
    with Simulator(position=WINNING_CARD) as game:
        return holding(push(game, "menu").nvm)


def win(tab):
    """From the title, with the game of `about_to_win` on offer."""
    tab.tap(tab.button("south.left"))
    tab.wait_for("resume")
    tab.tap(tab.button("south.1"))
    tab.wait_for("end")
    tab.page.wait_for_timeout(200)


def records(tab, number=1):
    digits = tab.page.evaluate(f"localStorage.getItem('spit-nvm-{number}')")
    return storage(bytes.fromhex(digits)).records


def games_won(tab, number=1):
    return records(tab, number).scores(0).games[0]


def reload(tab):
    tab.log.clear()
    tab.page.reload()
    tab.wait_until_running()


def is_playable(tab):
    tab.tap(tab.button("south.left"))
    return tab.wait_for("deal")


def until_kept(tab):
    tab.page.evaluate("""() => navigator.serviceWorker.controller || new Promise(
      done => navigator.serviceWorker.addEventListener("controllerchange", () => done()))""")


def test_records_survive_a_reload_and_are_in_the_replay(visit, saved_replay):
    tab = visit(script=about_to_win())
    win(tab)
    reload(tab)
    assert (games_won(tab), notices(tab)) == (1, "")
    nvm = bytes.fromhex(json.loads(saved_replay(tab).read_text())["nvm"])
    assert storage(nvm.ljust(4096, b"\xff")).records.scores(0).games[0] == 1


def go_away_and_back(tab):
    tab.page.goto("about:blank")
    tab.log.clear()
    tab.page.go_back()
    tab.wait_until_running()


def be_discarded(tab):
    """A browser gives no notice of that, but it has always hidden the tab first."""
    set_hidden(tab, True)
    tab.page.evaluate("Storage.prototype.setItem = () => {}")
    reload(tab)


@pytest.mark.parametrize("leave", [reload, go_away_and_back, be_discarded])
def test_a_game_that_is_left_is_offered_again_as_it_stood(visit, leave):
    tab = visit(north="human")
    tab.tap(tab.button("south.left"), tab.button("north.left"))
    position = tab.wait_for("flip")["position"]
    leave(tab)
    assert tab.events("deal") == []
    tab.tap(tab.button("south.left"))
    deal = tab.wait_for("deal")
    assert (deal["kept"], deal["position"]) == (True, position)


def test_a_game_from_a_position_is_not_counted_and_leaves_the_kept_one_alone(visit):
    bot_cannot_play = WINNING_CARD.replace("9d", "Qd")
    tab = visit(position=bot_cannot_play, north="rung8", script=about_to_win())
    before = tab.page.evaluate("localStorage['spit-nvm-1']")
    tab.tap(tab.button("south.1"))
    tab.wait_for("end")
    tab.page.wait_for_timeout(2000)
    assert "not counted" in notices(tab)
    assert tab.page.evaluate("localStorage['spit-nvm-1']") == before


@pytest.mark.parametrize("answer", ["No", "Yes"])
def test_a_link_to_a_game_asks_before_it_replaces_a_kept_one(visit, answer):
    tab = visit(north="easy", script=about_to_win())
    assert "The kept Spit game ends" in tab.page.inner_text("#device")
    assert tab.events("deal") == []
    choose(tab, tab.page.get_by_role("button", name=answer).get_attribute("data-button"))
    if answer == "No":
        choose(tab, "south.left")
    assert tab.wait_for("deal").get("kept", False) == (answer == "No")
    assert tab.wait_for("players")["north"] == ("human" if answer == "No" else "easy")


def test_records_that_are_cleared_with_a_tab_open_stay_cleared(visit):
    tab = visit(script=about_to_win())
    tab.tap(tab.button("south.left"))
    tab.wait_for("resume")
    tab.page.evaluate("localStorage.clear()")
    tab.tap(tab.button("south.1"))
    tab.page.wait_for_selector("#elsewhere")
    assert tab.page.evaluate("localStorage.length") == 0


def test_a_damaged_slot_is_reported_and_the_rest_is_kept(visit):
    nvm = bytearray(stored(rungs=3))
    nvm[-100] = 0
    tab = visit(script=holding(nvm))
    assert "damaged" in notices(tab)
    assert records(tab).scores(0).rungs == 3


@pytest.mark.parametrize(
    ("script", "words"),
    [
        ("Object.defineProperty(window, 'localStorage', { get() { throw Error() } })", "blocked"),
        (
            """for (let size = 1 << 23; size; size >>= 1)
                try { localStorage.setItem(size, 'x'.repeat(size)) } catch {}""",
            "full",
        ),
        ("localStorage.setItem('spit-nvm-1', '<b>')", "damaged"),
    ],
    ids=["blocked", "full", "damaged"],
)
def test_it_plays_whatever_storage_does(visit, script, words):
    tab = visit(script=f"{{ {script} }}")
    assert is_playable(tab)
    tab.tap(tab.button("menu"))
    assert words in notices(tab)


def test_a_tab_in_which_a_game_was_quit_gives_way_and_then_takes_up_the_others_saves(visit):
    first = visit(script=about_to_win(), position=WINNING_CARD)
    quit_game(first)
    win(visit(beside=first))
    first.page.wait_for_selector("#elsewhere")
    first.log.clear()
    with first.page.expect_navigation():
        first.page.tap("#play-here")
    first.wait_until_running()
    assert first.page.evaluate("Object.keys(localStorage)") == ["spit-nvm-1"]
    assert games_won(first) == 1


def test_a_tab_that_has_given_way_keeps_its_lesson_and_its_replay_and_saves_nothing(visit):
    learner = visit(script=about_to_win())
    choose(learner, "south.3", "south.5")
    win(visit(beside=learner))
    learner.page.evaluate("dispatchEvent(new Event('focus'))")
    learner.page.keyboard.press("Escape")
    with learner.page.expect_download() as download:
        learner.page.tap("#save-last-replay")
    assert "south.3" in json.loads(download.value.path().read_text())["contacts"]
    assert games_won(learner) == 1


def test_an_unused_tab_takes_up_what_another_has_saved(visit):
    idle = visit(script=about_to_win())
    with idle.page.expect_navigation(timeout=120_000):
        win(visit(beside=idle))
    idle.wait_until_running()


def test_a_second_set_from_an_earlier_release_is_linked_and_plays(visit):
    tab = visit(script=about_to_win().replace("nvm-1", "nvm-2"))
    open_help(tab)
    with tab.page.expect_navigation():
        tab.page.tap("#memory-links a")
    tab.wait_until_running()
    win(tab)
    assert games_won(tab, 2) == 1


def test_it_can_be_installed_loads_nothing_from_elsewhere_and_reloads_offline(visit, hosted, url):
    tab = visit()
    loaded = tab.page.evaluate("performance.getEntriesByType('resource').map(file => file.name)")
    assert loaded
    assert [name for name in loaded if not name.startswith(url)] == []
    until_kept(tab)
    manifest = tab.devtools.send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], url)

    assert_plays_offline(tab, hosted)
    tab.open(url + "index.html")


def assert_plays_offline(tab, hosted):
    hosted.clear()
    tab.page.context.set_offline(True)
    reload(tab)
    assert is_playable(tab)


def clear_caches(tab):
    tab.page.evaluate("caches.keys().then(names => Promise.all(names.map(n => caches.delete(n))))")


def is_refilled(tab, within_ms=10_000):
    for _ in range(within_ms // 50):
        if tab.page.evaluate("caches.match('spit-drive.bin').then(Boolean)"):
            return True
        tab.page.wait_for_timeout(50)
    return False


def test_one_visit_online_refills_caches_that_another_app_has_cleared(visit, hosted):
    tab = visit()
    until_kept(tab)
    clear_caches(tab)
    reload(tab)
    assert is_refilled(tab)
    assert_plays_offline(tab, hosted)


def test_no_fetch_is_preloaded_since_webkit_repeats_one_and_chromium_can_lose_one(visit):
    loaded = visit().page.evaluate("performance.getEntriesByType('resource').map(e => e.toJSON())")
    large = [file for file in loaded if file["name"].endswith((".wasm", ".bin"))]
    assert [file["initiatorType"] for file in large] == ["fetch", "fetch"]


def publish_new_version(hosted, files):
    changed = files | {
        "index.html": files["index.html"].replace(b"<title>Spit", b"<title lang=new>New")
    }
    worker = changed.pop("worker.js").partition(b"\n")[2]
    hosted |= {f"games/spit/{n}": data for n, data in site.with_worker(changed, worker).items()}


def test_a_new_version_replaces_the_old_one(visit, hosted, files):
    tab = visit()
    until_kept(tab)
    publish_new_version(hosted, files)
    tab.page.reload(wait_until="commit")
    tab.page.wait_for_selector("title[lang=new]", state="attached")
    tab.wait_until_running()
    assert len(tab.page.evaluate("caches.keys()")) == 1


@pytest.mark.parametrize("buttons", ["south.left", "south.1 south.5"])
def test_a_new_version_waits_for_a_game_or_a_lesson(visit, hosted, files, buttons):
    tab = visit()
    until_kept(tab)
    choose(tab, *buttons.split())
    publish_new_version(hosted, files)
    tab.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    tab.page.wait_for_selector("#notices :text('new version')")
    assert tab.page.title() == "Spit"
    reload(tab)
    assert tab.page.title() == "New"


# Returns how the install of the host's worker ends: "activated", or "redundant" if it is refused.
INSTALL = """async () => {
  const options = { updateViaCache: "none" };
  const registration = await navigator.serviceWorker.register("worker.js", options);
  if (!registration.installing) await registration.update();
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (!["activated", "redundant"].includes(worker.state)) {
    await new Promise(changed => worker.addEventListener("statechange", changed));
  }
  return worker.state;
}"""


def look_for_a_version_until(tab, selector):
    """Come back to the tab again and again, as a look can be merged with one that is failing."""
    tab.page.evaluate(
        "setInterval(() => document.dispatchEvent(new Event('visibilitychange')), 500)"
    )
    tab.page.wait_for_selector(selector)


@pytest.mark.parametrize(
    "name",
    ["pacer.js", "spit-drive.bin", "index.html"],
    ids=["a script is the page", "the drive is the page", "the page is old"],
)
def test_the_last_whole_version_plays_until_the_host_has_all_of_the_new_one(
    visit, hosted, files, name
):
    tab = visit()
    until_kept(tab)
    is_playable(tab)
    publish_new_version(hosted, files)
    hosted[f"games/spit/{name}"] = files["index.html"]
    assert tab.page.evaluate(INSTALL) == "redundant"
    reload(tab)
    assert is_playable(tab)
    assert tab.page.title() == "Spit"

    publish_new_version(hosted, files)
    look_for_a_version_until(tab, "#notices :text('new version')")
    assert_plays_offline(tab, hosted)
    assert tab.page.title() == "New"


def test_a_refill_keeps_no_wrong_answer(visit, hosted, files):
    tab = visit()
    until_kept(tab)
    clear_caches(tab)
    hosted["games/spit/micropython.wasm"] = files["index.html"]
    tab.page.evaluate("fetch('pictures.json').then(file => file.json())")
    assert not is_refilled(tab, within_ms=2000)
    hosted["games/spit/micropython.wasm"] = files["micropython.wasm"]
    reload(tab)
    assert is_refilled(tab)
    assert_plays_offline(tab, hosted)


def test_a_first_visit_keeps_no_wrong_answer(visit, hosted, files):
    """The page runs without its icon, so it goes on to keep the site."""
    hosted["games/spit/icon-512.png"] = files["index.html"]
    tab = visit()
    assert tab.page.evaluate(INSTALL) == "redundant"
    assert not is_refilled(tab, within_ms=50)
    hosted["games/spit/icon-512.png"] = files["icon-512.png"]
    reload(tab)
    until_kept(tab)
    assert_plays_offline(tab, hosted)


def test_a_first_visit_that_could_not_run_starts_by_itself_once_the_host_is_whole(
    visit, hosted, files
):
    hosted["games/spit/pacer.js"] = files["index.html"]
    tab = visit(runs=False)
    tab.page.wait_for_selector("#sentence:has-text('Spit cannot run')")
    assert tab.page.evaluate(INSTALL) == "redundant"
    hosted["games/spit/pacer.js"] = files["pacer.js"]
    look_for_a_version_until(tab, "[data-state=running] .view")
    assert_plays_offline(tab, hosted)


@pytest.mark.parametrize("answer", ["true", "false", "Promise.reject(Error())"])
def test_the_first_save_asks_for_lasting_storage(visit, answer):
    counting = f"""globalThis.asked = 0;
      StorageManager.prototype.persist = async () => (asked++, {answer});"""
    tab = visit(script=counting + about_to_win())
    assert tab.page.evaluate("asked") == 0
    win(tab)
    assert (tab.page.evaluate("asked"), games_won(tab), notices(tab)) == (1, 1, "")


def test_it_plays_without_a_secure_address_as_on_a_local_network(visit, url):
    from sim.bench.web.browser import INSECURE_HOST

    tab = visit(address=url.replace("127.0.0.1", INSECURE_HOST), script=about_to_win())
    assert not tab.page.evaluate("isSecureContext")
    win(tab)
    assert games_won(tab) == 1


@pytest.mark.parametrize(
    "browser_lacks",
    [{"device": {"java_script_enabled": False}}, {"script": "delete window.WebAssembly"}],
    ids=["JavaScript", "WebAssembly"],
)
def test_a_browser_that_cannot_run_it_gets_a_sentence(visit, browser_lacks):
    page = visit(runs=False, **browser_lacks).page
    assert page.inner_text("body").strip().startswith("Spit needs a browser")


@pytest.mark.parametrize("name", ["spit-drive.bin", "micropython.wasm", "pacer.js"])
def test_a_missing_file_gets_a_sentence(visit, hosted, name):
    del hosted[f"games/spit/{name}"]
    assert visit(runs=False).page.wait_for_selector("#sentence:has-text('Spit cannot run')")


def test_wrong_words_in_the_address_are_named_and_stay_text(visit):
    tab = visit(seed="many", north='<b>"\nSPIT_SOUTH = "hard')
    assert "seed" in notices(tab)
    assert "north=" in notices(tab)
    assert "settings.toml" not in notices(tab).lower()
    assert tab.page.locator("#notices b").count() == 0
    assert tab.events("players") == []
    assert is_playable(tab)
