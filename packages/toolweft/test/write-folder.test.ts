import * as fs from "node:fs";
import { join } from "node:path";
import { expect, it, vi } from "vitest";
import { digestOf } from "../src/cli/output/ledger.ts";
import { writeFolder } from "../src/cli/output/write-folder.ts";
import { folderWith } from "./support.ts";

vi.mock("node:fs", async (original) => {
  const real = await original();
  return { ...real, writeFileSync: vi.fn(real.writeFileSync) };
});

const LEDGER = ".toolweft-skill.json";
const write = (folder, files, options = {}) =>
  writeFolder(folder, new Map(Object.entries(files)), { kind: "skill", ...options });
const contentsOf = (folder) =>
  Object.fromEntries(
    fs
      .readdirSync(folder, { recursive: true })
      .filter((path) => path !== LEDGER && fs.lstatSync(join(folder, path)).isFile())
      .map((path) => [path, fs.readFileSync(join(folder, path), "utf8")]),
  );

it("writes text and bytes into a folder that it makes", () => {
  const folder = join(folderWith(), "new/out");
  expect(write(folder, { "a.md": "A", "deep/b.bin": new Uint8Array([66]) }).written).toEqual(["a.md", "deep/b.bin"]);
  expect(contentsOf(folder)).toEqual({ "a.md": "A", "deep/b.bin": "B" });
});

it("replaces its own files, removes those that it no longer writes, and keeps all others", () => {
  const folder = folderWith({ "kept/notes.md": "mine" });
  write(folder, { "a.md": "1", "same.md": "1", "kept/old.md": "1", "gone/deep/old.md": "1" });
  expect(write(folder, { "a.md": "2", "same.md": "1" }, { force: true })).toEqual({
    written: ["a.md"],
    removed: ["kept/old.md", "gone/deep/old.md"],
  });
  expect(contentsOf(folder)).toEqual({ "a.md": "2", "same.md": "1", "kept/notes.md": "mine" });
  expect(fs.existsSync(join(folder, "gone"))).toBe(false);
});

it("writes nothing where another's file is in the way, unless forced", () => {
  const folder = folderWith({ "a.md": "mine", deep: "mine too" });
  const files = { "a.md": "ours", "b.md": "ours", "deep/c.md": "ours" };
  expect(() => write(folder, files)).toThrow(/a\.md was not written by toolweft, deep is in the way.*--force/);
  expect(contentsOf(folder)).toEqual({ "a.md": "mine", deep: "mine too" });
  write(folder, files, { force: true });
  expect(contentsOf(folder)).toEqual(files);
});

it("neither replaces nor removes a file that was edited, unless forced", () => {
  const folder = folderWith();
  write(folder, { "a.md": "1" });
  fs.writeFileSync(join(folder, "a.md"), "edited");
  expect(() => write(folder, { "a.md": "2" })).toThrow("a.md was edited");
  expect(() => write(folder, { "b.md": "2" })).toThrow("a.md was edited");
  write(folder, { "b.md": "2" }, { force: true });
  expect(contentsOf(folder)).toEqual({ "b.md": "2" });
});

it("takes other line endings for no edit", () => {
  const folder = folderWith();
  write(folder, { "a.md": "1\n" });
  fs.writeFileSync(join(folder, "a.md"), "1\r\n");
  expect(write(folder, { "a.md": "2\n" }).written).toEqual(["a.md"]);
});

it("never deletes a folder of another's, even when forced", () => {
  const folder = folderWith({ "a.md/notes.md": "mine" });
  expect(() => write(folder, { "a.md": "1" }, { force: true })).toThrow("A folder stands where a file belongs");
});

it.each(["../a.md", "/a.md", "x/../../a.md", "..\\a.md", "C:/a.md", ""])("refuses the path %j", (path) => {
  const parent = folderWith();
  expect(() => write(join(parent, "out"), { [path]: "1" }, { force: true })).toThrow("would leave");
  expect(fs.readdirSync(parent)).toEqual([]);
});

it("follows no link, to a file, a folder or nothing", () => {
  const [folder, outside] = [folderWith(), folderWith({ "a.md": "mine" })];
  fs.symlinkSync(join(outside, "a.md"), join(folder, "a.md"));
  fs.symlinkSync(outside, join(folder, "deep"));
  fs.symlinkSync(join(outside, "absent"), join(folder, LEDGER));
  const files = { "a.md": "ours", "deep/a.md": "ours" };
  expect(() => write(folder, files)).toThrow(`a.md is a link, deep is a link, ${LEDGER} is a link`);
  write(folder, files, { force: true });
  expect(contentsOf(folder)).toEqual(files);
  expect(fs.readdirSync(outside)).toEqual(["a.md"]);
  expect(contentsOf(outside)).toEqual({ "a.md": "mine" });
});

it("removes nothing outside the folder, whatever its ledger says", () => {
  const files = { "../a.md": digestOf("mine"), "link/a.md": digestOf("mine") };
  const parent = folderWith({ "a.md": "mine", [`out/${LEDGER}`]: { files } });
  fs.symlinkSync(parent, join(parent, "out/link"));
  expect(write(join(parent, "out"), { "b.md": "1" }, { force: true }).removed).toEqual([]);
  expect(fs.readFileSync(join(parent, "a.md"), "utf8")).toBe("mine");
});

it("keeps the files of another kind", () => {
  const folder = folderWith();
  write(folder, { "a.md": "1" });
  expect(write(folder, { "b.md": "1" }, { kind: "export" }).removed).toEqual([]);
});

it("changes nothing when the disk fills up", () => {
  const folder = folderWith();
  const before = { "a.md": "1", "b.md": "1", "old.md": "1" };
  write(folder, before);
  const real = vi.mocked(fs.writeFileSync).getMockImplementation();
  vi.mocked(fs.writeFileSync)
    .mockImplementationOnce(real)
    .mockImplementationOnce(() => {
      throw new Error("ENOSPC: no space left on device");
    });
  expect(() => write(folder, { "a.md": "2", "b.md": "2" })).toThrow("no space left");
  expect(contentsOf(folder)).toEqual(before);
  expect(write(folder, before, { check: true }).written).toEqual([]);
});

it("checks without changing anything", () => {
  const folder = join(folderWith(), "out");
  expect(() => write(folder, { "a.md": "1" }, { check: true })).toThrow("out of date: a.md");
  expect(fs.existsSync(folder)).toBe(false);
  write(folder, { "a.md": "1", "b.md": "1" });
  expect(() => write(folder, { "a.md": "2" }, { check: true })).toThrow("out of date: a.md, b.md");
  expect(contentsOf(folder)).toEqual({ "a.md": "1", "b.md": "1" });
});
