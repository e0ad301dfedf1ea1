import type { ApiCatalogue, BuildOptions } from "@toolweft/core";
import { type Catalogue, type Problem, ToolweftError } from "@toolweft/manifest";
import type { BaseUrls } from "@toolweft/runtime";
import { type Opened, openShelf } from "../engine/open-shelf.ts";
import { Shelf } from "../engine/shelf.ts";
import type { ApiState, DocumentInput } from "../tie.ts";
import { Connection } from "./connection.ts";
import { type Row, without } from "./rows.ts";
import { Survey, whenIdle } from "./survey.ts";

const NOTHING: ApiState = { status: "empty", workflows: [], arazzo: [], problems: [] };
const PROGRESS_MS = 200;

interface Owner {
  /** The builder's options as they now stand. */
  options(): BuildOptions;
  baseUrls(): BaseUrls | undefined;
  redraw(): void;
  announce(): void;
}

/** The open documents and all that follows from them. */
export class Workspace {
  state = NOTHING;
  /** Absent while there is nothing to show. It stays while the same documents are built anew. */
  survey: Survey | undefined;
  connection: Connection;
  /** The keys of the rows that are not selected. */
  readonly unselected = new Set<string>();
  documents: readonly DocumentInput[] = [];
  private added: readonly DocumentInput[] = [];
  private allowRemote = false;
  private shelf: Shelf | undefined;
  private opened: Opened | undefined;
  private loading: Promise<void> = Promise.resolve();
  private generation = 0;
  private readonly located = new WeakMap<Problem, Problem>();

  constructor(private readonly owner: Owner) {
    this.connection = new Connection(owner.baseUrls);
  }

  open(documents: readonly DocumentInput[], allowRemote: boolean): void {
    this.documents = documents;
    this.allowRemote = allowRemote;
    this.shelf = undefined;
    this.survey = undefined;
    this.state = { ...NOTHING };
    this.connection = new Connection(this.owner.baseUrls);
    this.unselected.clear();
    this.rebuild();
  }

  changeArazzo(change: (added: readonly DocumentInput[]) => DocumentInput[]): void {
    this.added = change(this.added);
    this.rebuild();
  }

  rebuild(): void {
    const generation = ++this.generation;
    const isEmpty = this.documents.length + this.added.length === 0;
    if (isEmpty) this.survey = undefined;
    else this.loading = this.load(() => generation === this.generation);
    this.publish(isEmpty ? NOTHING : { ...this.state, status: "loading" });
  }

  async settled(): Promise<ApiState> {
    while (this.state.status === "loading") await this.loading;
    return this.state;
  }

  redraw(): void {
    this.owner.redraw();
  }

  selectedAmong(rows: readonly Row[]): Row[] {
    return rows.filter(({ key }) => !this.unselected.has(key));
  }

  select(rows: readonly Row[], isSelected: boolean): void {
    for (const { key } of rows) this.unselected[isSelected ? "delete" : "add"](key);
    this.owner.redraw();
  }

  /** What is selected, built with further options. Its `problems` are those found by the time that it is called. */
  async selection(
    more: BuildOptions = {},
  ): Promise<{ catalogue: Catalogue | ApiCatalogue; problems(): Promise<Problem[]> }> {
    await this.settled();
    const isAsShown = Object.keys(more).length === 0 || !this.survey;
    const opened = isAsShown ? this.opened : await this.build({ ...this.owner.options(), ...more });
    if (this.state.status === "empty" || !opened) throw new ToolweftError("no-description", "No description is open.");
    if (opened.catalogue) {
      return { catalogue: without(opened.catalogue, this.unselected), problems: () => opened.locate(opened.problems) };
    }
    const { code, message, ...details } = opened.problems.at(-1) ?? {
      code: "no-description",
      message: "No description is open.",
    };
    throw new ToolweftError(code, message, details);
  }

  async downloadServer(more?: BuildOptions): Promise<void> {
    const [exporter, { catalogue }] = await Promise.all([import("../engine/server-export.ts"), this.selection(more)]);
    const server = exporter.generateServer(catalogue, this.connection.baseUrls);
    exporter.downloadServer(server, more?.serverName ?? this.owner.options().serverName);
  }

  async downloadSkill(): Promise<void> {
    const [exporter, { catalogue }] = await Promise.all([import("../engine/skill-export.ts"), this.selection()]);
    exporter.downloadSkill(catalogue as ApiCatalogue, this.connection.baseUrls);
  }

  /** Brings the state's problems up to date. Finding a line costs time, so only those that `wanted` picks get one. */
  async locateProblems(wanted: (problem: Problem) => boolean): Promise<void> {
    const { opened, located } = this;
    if (!opened || this.state.status !== "ready") return;
    const pending = opened.problems.filter((problem) => wanted(problem) && !located.has(problem));
    const found = pending.length > 0 ? await opened.locate(pending) : [];
    for (const [index, problem] of pending.entries()) located.set(problem, found[index] ?? problem);
    const isNews = pending.length > 0 || opened.problems.length !== this.state.problems.length;
    if (opened !== this.opened || this.state.status !== "ready" || !isNews) return;
    this.publish({ ...this.state, problems: opened.problems.map((problem) => located.get(problem) ?? problem) });
  }

  private build(options: BuildOptions): Promise<Opened> {
    this.shelf ??= new Shelf(this.documents, this.allowRemote);
    return openShelf(this.shelf, this.added, options);
  }

  private async load(isCurrent: () => boolean): Promise<void> {
    // Changes that are made together cost one build.
    await Promise.resolve();
    if (!isCurrent()) return;
    const opened = await this.build(this.owner.options());
    const { catalogue, arazzo } = opened;
    const problems = catalogue ? [...opened.problems] : await opened.locate(opened.problems);
    if (!isCurrent()) return;

    this.opened = opened;
    const survey = catalogue && new Survey(catalogue);
    this.survey = survey;
    if (catalogue) this.connection.attach(catalogue, opened.main);
    this.publish({ status: catalogue ? "ready" : "failed", workflows: catalogue?.workflows ?? [], arazzo, problems });
    if (survey) void this.finish(survey, isCurrent);
  }

  private async finish(survey: Survey, isCurrent: () => boolean): Promise<void> {
    const progress = setInterval(() => this.owner.redraw(), PROGRESS_MS);
    await survey.run(isCurrent).finally(() => clearInterval(progress));
    this.owner.redraw();
    await whenIdle();
    if (isCurrent()) await this.locateProblems(({ severity }) => severity === "error");
  }

  private publish(state: ApiState): void {
    if (state === this.state) return;
    this.state = state;
    this.owner.redraw();
    this.owner.announce();
  }
}
