// Finds a Chromium, or installs one. `node test/browser/chromium.js` does so ahead of the tests and prints its path.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

// The headless shell is the same engine without the windows round it, and needs a third less of the processor.
const SHELL = "chromium-headless-shell";
const COMMANDS = [SHELL, "chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge"];
const MAC_APPS = ["Chromium", "Google Chrome", "Microsoft Edge"];
const WINDOWS_APPS = ["Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe"];
const FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];

function find() {
  const { CHROMIUM_PATH, PATH = "", PROGRAMFILES, LOCALAPPDATA, "PROGRAMFILES(X86)": PROGRAMFILES_32 } = process.env;
  if (CHROMIUM_PATH && !existsSync(CHROMIUM_PATH)) throw new Error(`CHROMIUM_PATH names no file: ${CHROMIUM_PATH}`);
  const inEach = (folders, names) => names.flatMap((name) => folders.filter(Boolean).map((dir) => join(dir, name)));
  return [
    CHROMIUM_PATH,
    ...inEach(PATH.split(delimiter), COMMANDS),
    ...MAC_APPS.map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`),
    ...inEach([PROGRAMFILES, PROGRAMFILES_32, LOCALAPPDATA], WINDOWS_APPS),
    chromium.executablePath(),
  ].find((path) => path && existsSync(path));
}

function install() {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  const run = (command, ...args) => execFileSync(command, args, { stdio: "inherit", env });
  // Ubuntu's package of the same name only points at a snap.
  const isDebian = existsSync("/etc/os-release") && /^ID=debian$/m.test(readFileSync("/etc/os-release", "utf8"));
  if (isDebian && process.getuid() === 0) {
    run("apt-get", "update");
    run("apt-get", "install", "--yes", "--no-install-recommends", SHELL, "fonts-liberation");
  } else {
    const playwright = dirname(createRequire(import.meta.url).resolve("playwright-core/package.json"));
    run(process.execPath, join(playwright, "cli.js"), "install", "--no-shell", "chromium");
  }
}

export function ensureChromium() {
  if (!find()) install();
  const path = find();
  if (!path) throw new Error("No Chromium was found. Install one, or set CHROMIUM_PATH to its program.");
  return path;
}

export const launchChromium = () => chromium.launch({ executablePath: ensureChromium(), args: FLAGS });

if (process.argv[1] === fileURLToPath(import.meta.url)) console.log(ensureChromium());
