"""What the page keeps, and how it fails, in Chromium."""

import json

import pytest

from sim.web import site
from tests.game.player import WINNING_CARD, storage

pytestmark = pytest.mark.web


def win(tab):
    tab.tap(tab.button("south.1"))
    tab.wait_for("end")
    tab.page.wait_for_timeout(200)


def games_won(tab, number=1):
    digits = tab.page.evaluate(f"localStorage.getItem('spit-nvm-{number}')")
    return storage(bytes.fromhex(digits)).records.scores(0).games[0]


def notices(tab):
    return tab.page.inner_text("#notices")


def reload(tab):
    tab.log.clear()
    tab.page.reload()
    tab.wait_until_running()


def until_kept(tab):
    tab.page.evaluate("""() => navigator.serviceWorker.controller || new Promise(
      done => navigator.serviceWorker.addEventListener("controllerchange", () => done()))""")


def test_records_survive_a_reload_and_are_in_the_replay(visit, saved_replay):
    tab = visit(position=WINNING_CARD)
    win(tab)
    reload(tab)
    win(tab)
    assert games_won(tab) == 2
    assert notices(tab) == ""
    nvm = bytes.fromhex(json.loads(saved_replay(tab).read_text())["nvm"])
    assert storage(nvm.ljust(4096, b"\xff")).records.scores(0).games[0] == 1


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
    tab = visit(position=WINNING_CARD, script=f"{{ {script} }}")
    win(tab)
    assert words in notices(tab)


def test_two_tabs_in_play_keep_their_records_apart(visit):
    first = visit(position=WINNING_CARD)
    second = visit(position=WINNING_CARD, beside=first)
    win(first)
    win(second)
    assert "set 2" in notices(second)
    reload(second)
    win(second)
    assert (games_won(first, 1), games_won(first, 2)) == (1, 2)

    first.page.tap("#open-help")
    assert first.page.get_attribute("#memory-links a", "href") == second.page.url


def test_a_tab_between_games_takes_up_what_another_has_saved(visit):
    idle = visit()
    win(visit(position=WINNING_CARD, beside=idle))
    with idle.page.expect_navigation():
        idle.page.evaluate("dispatchEvent(new Event('focus'))")
    idle.wait_until_running()


def test_it_can_be_installed_loads_nothing_from_elsewhere_and_reloads_offline(visit, hosted, url):
    tab = visit(position=WINNING_CARD)
    loaded = tab.page.evaluate("performance.getEntriesByType('resource').map(file => file.name)")
    assert loaded
    assert [name for name in loaded if not name.startswith(url)] == []
    until_kept(tab)
    manifest = tab.devtools.send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], url)

    hosted.clear()
    tab.page.context.set_offline(True)
    reload(tab)
    win(tab)
    tab.open(url + "index.html")
    # Chromium reports its own failed look for a new version.
    tab.errors[:] = [error for error in tab.errors if "fetching the script" not in error]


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


def test_a_new_version_waits_while_someone_is_playing(visit, hosted, files):
    tab = visit()
    until_kept(tab)
    tab.tap(tab.button("south.1"))
    publish_new_version(hosted, files)
    tab.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    tab.page.wait_for_selector("#notices :text('new version')")
    assert tab.page.title() == "Spit"
    reload(tab)
    assert tab.page.title() == "New"


def test_it_plays_without_a_secure_address_as_on_a_local_network(visit, url):
    from sim.bench.web.browser import INSECURE_HOST

    tab = visit(address=url.replace("127.0.0.1", INSECURE_HOST), position=WINNING_CARD)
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
    assert "SPIT_NORTH" in notices(tab)
    assert tab.page.locator("#notices b").count() == 0
    assert tab.events("players") == []
