import { spawn } from "node:child_process";

const OPENERS: Partial<Record<NodeJS.Platform, string[]>> = {
  darwin: ["open"],
  win32: ["rundll32", "url.dll,FileProtocolHandler"],
};

/** `BROWSER` names another program, or `none`. Without a browser, the printed address still serves. */
export function openBrowser(url: string): void {
  const { BROWSER } = process.env;
  if (BROWSER === "none") return;
  const [command = "xdg-open", ...words] = BROWSER ? [BROWSER] : (OPENERS[process.platform] ?? []);
  spawn(command, [...words, url], { stdio: "ignore", detached: true })
    .on("error", () => console.error(`${command} could not be started. Open the address in your browser.`))
    .unref();
}
