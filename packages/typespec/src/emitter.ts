import { Names } from "@toolweft/core";
import type { EmitContext } from "@typespec/compiler";
import { inVersion, serviceDocuments, versionsOf } from "./documents.ts";
import type { EmitterOptions } from "./library.ts";
import { choices, report } from "./report.ts";
import { serviceFiles } from "./service-files.ts";
import { checkTags } from "./tags.ts";
import { writeFiles } from "./write-files.ts";

export async function $onEmit({ program, options, emitterOutputDir }: EmitContext<EmitterOptions>): Promise<void> {
  const all = await serviceDocuments(program);
  const target = all[0]?.namespace;
  if (!target) return;
  const { version } = options;
  const documents = version === undefined ? all : inVersion(all, version);
  const versions = versionsOf(all);
  if (version !== undefined && version !== "latest" && !versions.includes(version)) {
    report(
      program,
      "unknown-version",
      `No service has the version "${version}". ${choices(version, versions)}`,
      target,
    );
    return;
  }

  const files = new Map<string, string>();
  const folders = new Names();
  const hasSeveral = new Set(all.map(({ service }) => service)).size > 1;
  for (const document of documents) {
    const parts = [hasSeveral && document.service, version === undefined && document.version];
    const wanted = parts.flatMap((part) => (part ? part.replace(/[^\w.-]|^\.|\.$/g, "_") : [])).join("/");
    const folder = wanted && `${folders.take(wanted)}/`;
    for (const [path, text] of serviceFiles(program, document, options)) files.set(folder + path, text);
  }
  if (program.hasError()) return;

  checkTags(program, documents, options.tags);
  await writeFiles(program, emitterOutputDir, files, target);
}
