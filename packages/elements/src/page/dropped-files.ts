export interface OwnFile {
  path: string;
  content: File;
}

/** A folder may be a whole repository. */
const MOST_FILES = 5000;
const SKIPPED_FOLDER = /(^|\/)(node_modules|\.[^/]+)\//;

export function pickedFiles(files: Iterable<File>): OwnFile[] {
  const all = [...files].map((content) => ({ path: content.webkitRelativePath || content.name, content }));
  return withinLimit(all.filter(({ path }) => !SKIPPED_FOLDER.test(path.replace(/^[^/]*\//, ""))));
}

/** The files of a drop, and those in its folders. Call it during the event, after which the browser takes them back. */
export async function droppedFiles({ items, files }: DataTransfer): Promise<OwnFile[]> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some(({ isDirectory }) => isDirectory)) return pickedFiles(files);

  const found: OwnFile[] = [];
  for (const entry of entries) {
    if (entry.isDirectory) {
      const inside = await entriesOf(entry as FileSystemDirectoryEntry);
      entries.push(...inside.filter(({ name, isDirectory }) => !(isDirectory && SKIPPED_FOLDER.test(`${name}/`))));
      withinLimit(entries);
    } else {
      const content = await new Promise<File>((resolve, reject) =>
        (entry as FileSystemFileEntry).file(resolve, reject),
      );
      found.push({ path: entry.fullPath.slice(1), content });
    }
  }
  return found;
}

async function entriesOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return entries.sort((first, second) => (first.name < second.name ? -1 : 1));
    entries.push(...batch);
    withinLimit(entries);
  }
}

function withinLimit<Item>(items: Item[]): Item[] {
  if (items.length <= MOST_FILES) return items;
  throw new Error(`That is more than ${MOST_FILES.toLocaleString("en-US")} files. Open the description's own folder.`);
}
