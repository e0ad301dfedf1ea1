import { expect } from "vitest";
import { borrow, main, retry, step, when } from "../documents.ts";

const secret = "k3y-of-the-day";
const hides = (reply) => ({
  document: main([borrow({}), step("news")]),
  replies: [reply, { ...reply, status: 500 }],
  reports: ["***"],
  check: ({ result, events }) => expect(JSON.stringify([result, events])).not.toContain(secret),
});
const typed = (type, body) => ({ headers: { "content-type": type }, body });

export const writes = {
  "reports a write whose redirect led to an error": {
    document: main([borrow({})]),
    replies: [{ status: 303, headers: { location: "/books/9" } }, { status: 404 }],
    reports: [/already happened.*\n- step "borrow"/],
  },
  "does not take a write for done that was only sent elsewhere": {
    document: main([borrow({}, {}, { successCriteria: when("$statusCode == 303") })]),
    replies: [{ status: 307, headers: { location: "/loans" } }],
    reports: [/is unknown.*\n- step "borrow"/],
  },
  "tells after a success of an attempt that may have been applied too": {
    document: main([borrow({}, {}, { onFailure: [retry()] })]),
    replies: [{ breaks: true }, {}],
    outputs: {},
    check: ({ report }) => expect(report).toMatch(/may have been applied.*\n- step "borrow".*no response/),
  },
  "masks a token in a form response": hides(typed("application/x-www-form-urlencoded", `a=1&access_token=${secret}`)),
  "masks a token in an XML element": hides(
    typed("text/xml", `<r><x:SessionToken a="1">${secret}</x:SessionToken></r>`),
  ),
  "masks a token in an XML attribute": hides(typed("text/xml", `<r><login token="${secret}"/></r>`)),
  "masks a token in a Location": hides({ status: 201, headers: { location: `/done#access_token=${secret}` } }),
  "masks a list under a secret's name": hides({ json: { token: [secret] } }),
};
