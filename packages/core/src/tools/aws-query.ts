import { compact, type DottedKeys, isObject, mapValues, mediaKind, once, ToolweftError } from "@toolweft/manifest";
import type { Api, ApiContent, ApiOperation, ApiParameter } from "../api/model.ts";
import { LIMITS } from "../limits.ts";
import type { SourceSchema } from "../schemas/flat-schema.ts";
import { propertiesOf } from "../schemas/subschemas.ts";

/**
 * An operation of one of AWS's query APIs, as AWS reads it. Their descriptions declare plain query parameters and an XML
 * body for what are dotted keys and a form. Any other operation is given back as it is.
 */
export function asAwsReadsIt(operation: ApiOperation, api: Api): ApiOperation {
  const service =
    operation.path.includes("#Action=") && /\/\/([\w-]+)[^/]*\.amazonaws\.com/.exec(api.baseUrl ?? "")?.[1];
  if (!service) return operation;
  const { keysOf, fieldsOf } = keyReader(api, service === "ec2");

  function inQuery(parameter: ApiParameter): ApiParameter {
    const { type } = api.schemas.read(parameter.schema).shape.keywords;
    const isStructure = parameter.in === "query" && (type === "array" || type === "object");
    return isStructure ? { ...parameter, dotted: keysOf(parameter.schema, parameter.name) ?? {} } : parameter;
  }
  function asForm(content: ApiContent): ApiContent {
    if (mediaKind(content.mediaType) !== "xml") return content;
    const encoding = mapValues(fieldsOf(content.schema), (dotted) => ({ dotted }));
    return { ...content, mediaType: "application/x-www-form-urlencoded", encoding };
  }
  return {
    ...operation,
    parameters: once(() => operation.parameters().map(inQuery)),
    body() {
      const body = operation.body();
      return body && { ...body, contents: body.contents.map(asForm) };
    },
  };
}

/** The names on the wire are those that the schemas give for XML. EC2 capitalises them, and numbers items directly. */
function keyReader({ schemas }: Api, isEc2: boolean) {
  let visited = 0;

  /** Undefined for a scalar that goes under its own name. An item has no name. */
  function keysOf(source: SourceSchema, name?: string, depth = 0): DottedKeys | undefined {
    if (++visited > LIMITS.schemasPerTool || depth > LIMITS.nesting) {
      const limit = `${LIMITS.schemasPerTool} schemas or ${LIMITS.nesting} levels`;
      throw new ToolweftError("limit-exceeded", `Its query's keys go past the limit of ${limit}.`);
    }
    const { shape, notes } = schemas.read(source);
    const { items, properties, additionalProperties } = shape.keywords;
    const isFlat = isEc2 || notes.xmlWrapped === false;
    const itemName = items ? schemas.read(items).notes.xmlName : undefined;
    const stated = (isFlat && !isEc2 && itemName) || notes.xmlName;
    const wireName = (isEc2 ? ec2Name(stated) : stated) ?? name;
    const key = name === undefined || wireName === name ? undefined : wireName;

    if (items) {
      return compact({
        key,
        member: isFlat ? undefined : (itemName ?? "member"),
        items: keysOf(items, undefined, depth + 1),
      });
    }
    if (isObject(additionalProperties)) {
      const values = keysOf(additionalProperties, undefined, depth + 1);
      return compact({ key, member: isFlat ? undefined : "entry", entry: entryNames(wireName, isFlat), items: values });
    }
    if (!properties) return key === undefined ? undefined : { key };
    const fields = fieldsOf(source, depth + 1);
    return compact({ key, fields: Object.keys(fields).length > 0 ? fields : undefined });
  }

  function fieldsOf(source: SourceSchema, depth = 0): Record<string, DottedKeys> {
    const fields = Object.entries(propertiesOf(schemas.read(source).shape.keywords));
    return Object.fromEntries(
      fields.map(([name, field]) => [name, keysOf(field, name, depth)]).filter(([, keys]) => keys),
    );
  }

  return { keysOf, fieldsOf };
}

/** EC2's two lists of addresses have names for queries that its description has lost. */
const ec2Name = (xmlName: string | undefined): string | undefined =>
  xmlName?.replace(/(?<=^(ipv6|privateIp)Addresses)Set$/, "").replace(/^./, (letter) => letter.toUpperCase());

/** The descriptions have lost these names, in which SQS's maps and one of SNS's differ from the rest. */
function entryNames(map: string | undefined, isFlat: boolean): DottedKeys["entry"] {
  if (!isFlat && map !== "MessageAttributes") return { key: "key", value: "value" };
  return { key: map === "Tag" ? "Key" : "Name", value: "Value" };
}
