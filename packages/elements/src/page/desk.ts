import type { PageSetup } from "@toolweft/manifest";
import type { ApiTie, DocumentInput } from "../tie.ts";
import type { OwnFile } from "./dropped-files.ts";

const ARAZZO_FIELD = /(^|"\s*)arazzo["']?\s*:\s*["']?\d/m;
const LARGEST_ARAZZO = 4_000_000;

/** What the page has open: the server's documents or the visitor's own, and perhaps an Arazzo document beside them. */
export class Desk {
  setup: PageSetup | undefined;
  /** The setup, while its description is the open one. Its settings must reach no other API. */
  private inForce: PageSetup | undefined;
  private documents: DocumentInput[] = [];
  private added: OwnFile | undefined;
  /** Later work overtakes earlier work that still waits. */
  private turn = 0;

  constructor(
    private readonly api: ApiTie,
    private readonly onChange: () => void,
  ) {}

  get showsSetup(): boolean {
    return this.documents === this.setup?.documents && !this.added;
  }

  get names(): string[] {
    return this.all.filter((document) => !isPart(document)).map(pathOf);
  }

  private get all(): DocumentInput[] {
    return this.added ? [...this.documents, this.added] : this.documents;
  }

  /** A page that is served with no setup waits for files. */
  async openSetup(): Promise<void> {
    const turn = ++this.turn;
    const response = await fetch("setup.json").catch(() => {
      throw new Error("The server of this page has stopped. Start it again, or open files of your own.");
    });
    if (!response.ok) return;
    this.setup = (await response.json()) as PageSetup;
    if (turn === this.turn) await this.show(this.setup.documents, this.setup);
  }

  /** The files take the place of the open ones, unless they add to them. */
  async openOwn(files: OwnFile[]): Promise<void> {
    const [first] = files;
    if (!first) return;
    const turn = ++this.turn;
    const isArazzo = files.length === 1 && ARAZZO_FIELD.test(await first.content.slice(0, LARGEST_ARAZZO).text());
    // Files that replace the setup's need not wait for it.
    if (isArazzo || !this.inForce) await this.api.settled();
    if (turn !== this.turn) return;
    if (isArazzo && this.api.state.status === "ready") return this.showBeside(first);
    const earlier = this.isWaitingFor(files) ? this.all : [];
    const kept = earlier.filter((document) => !files.some(({ path }) => path === pathOf(document)));
    await this.show([...kept, ...files]);
  }

  /** Whether each file is a new version of one that the visitor has opened, or one that those lack. */
  private isWaitingFor(files: OwnFile[]): boolean {
    const { status, arazzo, problems } = this.api.state;
    if (this.inForce) return false;
    if (status === "failed" && arazzo.length > 0) return true;
    const isLacked = (name: string): boolean =>
      problems.some(({ message }) => message.includes(name) && message.includes("not among those opened"));
    return files.every(({ path, content }) => this.names.includes(path) || isLacked(content.name));
  }

  /** Adding keeps the credentials that were entered, which opening anew would not. */
  private async showBeside(file: OwnFile): Promise<void> {
    const others = this.documents.filter((document) => !this.api.state.arazzo.some(({ input }) => input === document));
    if (others.length < this.documents.length) await this.show(others, this.inForce);
    this.setAdded(file);
    const { workflows, problems } = await this.api.settled();
    const isForAnotherApi = workflows.length === 0 && problems.some(({ code }) => code === "unknown-operation");
    if (this.added === file && this.inForce?.sample && isForAnotherApi) await this.show([file]);
  }

  private setAdded(file: OwnFile | undefined): void {
    if (this.added) this.api.removeArazzo(this.added);
    if (file) this.api.addArazzo(file);
    this.added = file;
    this.onChange();
  }

  private async show(documents: DocumentInput[], setup?: PageSetup): Promise<void> {
    const { api } = this;
    const options = setup?.overlays?.length
      ? (await import("./overlays.ts")).optionsWithOverlays(setup)
      : setup?.options;
    [this.documents, this.inForce] = [documents, setup];
    this.setAdded(undefined);
    api.options = options ?? {};
    api.baseUrl = setup?.baseUrls;
    const { status } = await api.open(documents);
    if (setup?.sample && status === "ready" && this.inForce === setup)
      await api.setCredentials(setup.sample.credentials);
  }
}

const pathOf = (document: DocumentInput): string =>
  typeof document === "string" ? document : document instanceof File ? document.name : document.path;

const isPart = (document: DocumentInput): boolean =>
  typeof document === "object" && "role" in document && document.role?.kind === "part";
