// What sim/web/site.py puts in front of worker.js.
declare const SITE: { version: string; hashes: Record<string, string> };
