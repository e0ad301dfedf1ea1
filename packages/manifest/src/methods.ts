// From IANA's HTTP Method Registry.
const SAFE = new Set(["GET", "HEAD", "OPTIONS", "PRI", "PROPFIND", "QUERY", "REPORT", "SEARCH", "TRACE"]);
const IDEMPOTENT = new Set(
  `ACL BASELINE-CONTROL BIND CHECKIN CHECKOUT COPY DELETE LABEL LINK MERGE MKACTIVITY MKCALENDAR MKCOL MKREDIRECTREF
   MKWORKSPACE MOVE ORDERPATCH PROPPATCH PUT REBIND UNBIND UNCHECKOUT UNLINK UNLOCK UPDATE UPDATEREDIRECTREF
   VERSION-CONTROL`.split(/\s+/),
);

export function isSafeMethod(method: string): boolean {
  return SAFE.has(method);
}

export function isIdempotentMethod(method: string): boolean {
  return SAFE.has(method) || IDEMPOTENT.has(method);
}

/** Whether sending the operation leaves the API as it was. */
export function isRead({ method, writes }: { method: string; writes?: boolean }): boolean {
  return isSafeMethod(method) && !writes;
}
