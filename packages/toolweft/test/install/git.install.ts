import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { test } from "vitest";
import { folderWith } from "../support.ts";
import { expectWorkingCommand, npmInstall, ROOT, run } from "./support.ts";

/** The working tree as a repository of its own, so that uncommitted changes are checked too. */
async function snapshot() {
  const repository = folderWith();
  const listed = await run(ROOT, "git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]);
  for (const path of listed.split("\0")) {
    if (path && existsSync(join(ROOT, path))) cpSync(join(ROOT, path), join(repository, path));
  }
  const git = (...args) =>
    run(repository, "git", ["-c", "user.name=tests", "-c", "user.email=tests@example.test", ...args]);
  await git("init");
  await git("add", ".");
  await git("commit", "--no-gpg-sign", "--no-verify", "-m", "Snapshot");
  return repository;
}

test("installed from a git URL, toolweft answers a call", async () => {
  const folder = folderWith({ "package.json": {} });
  await npmInstall(folder, `git+${pathToFileURL(await snapshot())}`);
  await expectWorkingCommand(folder);
});
