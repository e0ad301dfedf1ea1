import { type FlowReference, type FlowValue, own, stringifyJson, toPointer } from "@toolweft/manifest";
import { type Node, suggestion } from "../document/node.ts";
import { MAX_COPIED_LENGTH, MAX_NESTING } from "../limits.ts";
import type { Expression } from "../syntax/expression.ts";
import { count } from "../values/text.ts";
import { type Declaration, keysOf } from "./declarations.ts";
import { BROKEN, type Site } from "./site.ts";
import { refuseAsync, splitSource, unknownSource } from "./sources.ts";
import { compileValue } from "./value.ts";

type Names = readonly string[] | ReadonlySet<string>;

/** Gives a runtime expression its meaning where it stands, and reports each name that is not there. */
export function compileReference(expression: Expression, node: Node, site: Site): FlowValue {
  return new Reading(expression, node, site).value() ?? BROKEN;
}

/** Takes an expression's keys from the left, and spells out the standard form as it goes. */
class Reading {
  private readonly keys: string[];
  private readonly pointer: string[];
  private readonly standard: string[];

  constructor(
    private readonly expression: Expression,
    private readonly node: Node,
    private readonly site: Site,
  ) {
    this.keys = [...expression.keys];
    this.pointer = [...expression.pointer];
    this.standard = [`$${expression.root}`];
  }

  value(): FlowValue | undefined {
    const { root, text } = this.expression;
    switch (root) {
      case "inputs":
        return this.input();
      case "outputs":
        return this.output();
      case "steps":
        return this.stepOutput();
      case "workflows":
        return this.workflowField();
      case "components":
        return this.component();
      case "sourceDescriptions":
        return this.sourceField();
      case "self":
        return this.within({ kind: "literal", value: this.site.unit.root.get("$self").text() ?? null });
      case "message":
        return refuseAsync(this.node);
      default:
        if (this.site.beforeRequest) return this.tooEarly();
        if (root === "request" || root === "response") return this.message(root);
        return this.rest().length > 0
          ? this.invalid(`Nothing can follow $${root} in ${text}.`)
          : this.reference(root, []);
    }
  }

  private message(from: "request" | "response"): FlowValue | undefined {
    const written = this.keys.shift() ?? "";
    if (from === "response" && /^status(Code)?$/.test(written)) {
      this.standard[0] = "$statusCode";
      return this.reference("statusCode", []);
    }
    const place = written === "headers" ? "header" : written;
    const places = from === "request" ? ["header", "query", "path", "body"] : ["header", "body"];
    if (!places.includes(place)) return this.invalid(`A ${from} has no "${written}".`, suggestion(written, places));
    this.standard.push(place);
    if (place === "body") return this.reference(from, [place]);
    const name = this.keys.shift() ?? this.pointer.shift();
    if (name === undefined)
      return this.invalid(`${this.expression.text} names no ${place}.`, `Write $${from}.${place}.NAME.`);
    this.standard.push(name);
    return this.reference(from, [place, place === "header" ? name.toLowerCase() : name]);
  }

  private input(): FlowValue | undefined {
    const { compiler, declaration, impliedInputs } = this.site.unit;
    const names = compiler.inputs.namesOf(declaration);
    const first = this.keys[0] ?? this.pointer[0];
    if (first !== undefined && compiler.inputs.isOpen(declaration) && this.declaredName(names) === undefined) {
      const fix = `Declare "${first}" in the workflow's inputs.`;
      this.node.warn("undeclared-input", `The input "${first}" is not declared, so it takes any value.`, fix);
      impliedInputs.add(first);
      names.push(first);
    }
    const name = this.name(names, "unknown-input", "The workflow has no input");
    return name && this.reference("inputs", name);
  }

  private output(): FlowValue | undefined {
    const { called, stepId, unit, earlierOutputs = {}, beforeRequest } = this.site;
    if (beforeRequest) return this.tooEarly();
    if (called === null) return undefined;
    if (called) {
      const name = this.name(called.outputs, "unknown-output", `The workflow "${called.workflowId}" has no output`);
      return name && this.reference("outputs", name);
    }
    if (stepId !== undefined) {
      const name = this.name(
        unit.declaration.stepOutputs.get(stepId) ?? [],
        "unknown-output",
        `The step "${stepId}" has no output`,
      );
      return name && this.reference("steps", [stepId, ...name]);
    }
    const name = this.neededName(Object.keys(earlierOutputs), "unknown-output", "No earlier output is named");
    return name === undefined ? undefined : this.within(own(earlierOutputs, name) ?? BROKEN);
  }

  private stepOutput(): FlowValue | undefined {
    const { unit, stepId: reader, beforeRequest = false } = this.site;
    const path = this.stepPath(unit.declaration);
    if (!path) return undefined;
    if (!this.site.isShared) unit.reads.push({ reader, stepId: path[0], node: this.node, beforeRequest });
    return this.reference("steps", path);
  }

  private stepPath({ stepIds, stepOutputs, inheritors }: Declaration): string[] | undefined {
    const stepId = this.neededName(stepIds, "unknown-step", "There is no step");
    if (stepId === undefined) return undefined;
    if (this.keys[0] === "outputs") this.keys.shift();
    this.standard.push("outputs");
    const name = this.name(stepOutputs.get(stepId) ?? [], "unknown-output", `The step "${stepId}" has no output`);
    if (name?.[0] !== undefined && inheritors.has(stepId)) {
      const written = `Reading "${name[0]}" of the workflow that the step "${stepId}" calls`;
      this.node.nonStandard(written, `"${name[0]}: $outputs.${name[0]}" among that step's outputs`);
    }
    return name && [stepId, ...name];
  }

  private workflowField(): FlowValue | undefined {
    const { compiler, document, reads } = this.site.unit;
    const all = new Map(compiler.declarations.in(document).map((other) => [other.workflowId, other]));
    const declaration = all.get(this.neededName([...all.keys()], "unknown-workflow", "There is no workflow") ?? "");
    const field =
      declaration && this.neededName(["inputs", "outputs", "steps"], "invalid-expression", "A workflow has no");
    if (!field) return undefined;
    const names = field === "inputs" ? compiler.inputs.namesOf(declaration) : declaration.outputs;
    const kind = field.slice(0, -1);
    const lacks = `The workflow "${declaration.workflowId}" has no ${kind}`;
    const path = field === "steps" ? this.stepPath(declaration) : this.name(names, `unknown-${kind}`, lacks);
    if (!path) return undefined;
    if (field === "steps" && declaration === this.site.unit.declaration) return this.reference("steps", path);
    reads.push({ flow: declaration.key, node: this.node, beforeRequest: false });
    return this.reference("workflows", [declaration.key, field, ...path]);
  }

  private component(): FlowValue | undefined {
    const kinds = ["parameters", "inputs", "successActions", "failureActions"];
    const kind = this.neededName(kinds, "unknown-component", "Components have no");
    const group = this.site.unit.root.get("components").get(kind ?? "");
    const name = kind && this.neededName(keysOf(group), "unknown-component", `There is no component ${kind} named`);
    if (!name) return undefined;
    if (kind !== "parameters") return this.within({ kind: "literal", value: group.get(name).value });
    const { components = [], unit } = this.site;
    if (unit.copiedLength > MAX_COPIED_LENGTH) return undefined;
    if (components.includes(name)) return this.invalid(`The parameter "${name}" is defined by itself.`);
    if (this.keys[0] === "value") this.standard.push(this.keys.shift() as string);
    return this.within(compileValue(group.get(name).get("value"), { ...this.site, components: [...components, name] }));
  }

  private sourceField(): FlowValue | undefined {
    const { document } = this.site.unit;
    const split = splitSource(this.expression.text, document);
    if (!split) return unknownSource(this.node, this.expression.text, document);
    const { name, url, type = null } = split.source;
    const fields: Record<string, string | null> = { name, url, type };
    const value = own(fields, split.rest);
    if (value !== undefined) return { kind: "literal", value };
    return this.invalid(`As a value, a source has no "${split.rest}".`, suggestion(split.rest, Object.keys(fields)));
  }

  /** Names may hold dots, so the longest declared one wins. */
  private declaredName(names: Names): { name: string; keys: number } | undefined {
    const declared = "has" in names ? names : new Set(names);
    for (let keys = Math.min(this.keys.length, MAX_NESTING); keys > 0; keys--) {
      const name = this.keys.slice(0, keys).join(".");
      if (declared.has(name)) return { name, keys };
    }
    const [first] = this.pointer;
    return this.keys.length === 0 && first !== undefined && declared.has(first) ? { name: first, keys: 0 } : undefined;
  }

  /** The next name as the start of a path. It is empty for an expression that means all of them. */
  private name(names: readonly string[], code: string, lacks: string): string[] | undefined {
    if (this.rest().length === 0) return [];
    const name = this.neededName(names, code, lacks);
    return name === undefined ? undefined : [name];
  }

  private neededName(names: Names, code: string, lacks: string): string | undefined {
    const found = this.declaredName(names);
    const [written] = this.rest();
    if (written === undefined) return this.invalid(`${this.expression.text} is incomplete.`, suggestion("", names));
    if (!found) return this.node.error(code, `${lacks} "${written}".`, suggestion(written, names));
    if (found.keys > 0) this.keys.splice(0, found.keys);
    else this.pointer.shift();
    this.standard.push(found.name);
    return found.name;
  }

  private rest(): string[] {
    return [...this.keys, ...this.pointer];
  }

  private reference(from: FlowReference["from"], start: readonly string[]): FlowValue {
    this.checkSpelling();
    return { kind: "reference", text: this.expression.text, from, path: [...start, ...this.rest()] };
  }

  /** What the rest of the expression finds in a value. */
  private within(context: FlowValue): FlowValue | undefined {
    const { unit } = this.site;
    if (unit.copiedLength > MAX_COPIED_LENGTH) return undefined;
    unit.copiedLength += stringifyJson(context).length;
    if (unit.copiedLength > MAX_COPIED_LENGTH) {
      const message = `The workflow's expressions copy more than the limit of ${count(MAX_COPIED_LENGTH)} characters.`;
      return this.node.error("limit-exceeded", message, "Let fewer values be made of each other.");
    }
    this.checkSpelling();
    const pointer = toPointer(...this.rest());
    return pointer ? { kind: "selector", context, query: { language: "jsonpointer", parts: [pointer] } } : context;
  }

  private checkSpelling(): void {
    const { text } = this.expression;
    const start = this.standard.join(".");
    if (this.site.inCondition && text.startsWith(start) && !/^\w/.test(text.slice(start.length))) return;
    const standard = start + (this.rest().length > 0 ? `#${toPointer(...this.rest())}` : "");
    if (standard !== text) this.node.nonStandard(text, standard);
    const indexed = this.pointer.find((token) => /\[\d+\]\./.test(token));
    if (indexed === undefined) return;
    const fix = `Write ${indexed.replace(/\[(\d+)\]/g, "/$1").replaceAll(".", "/")}.`;
    this.node.warn("literal-expression", `In a JSON Pointer "${indexed}" is one key.`, fix);
  }

  private tooEarly(): undefined {
    const fix = "Make it an output of the step that has it, and read $steps.STEP.outputs.NAME.";
    return this.invalid(`${this.expression.text} has no value before the step is run.`, fix);
  }

  private invalid(message: string, fix?: string): undefined {
    return this.node.error("invalid-expression", message, fix);
  }
}
