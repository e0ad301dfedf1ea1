import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { folderWith } from "./folders.ts";

/** The files of a self-signed certificate for loopback, for one test. It needs openssl. */
export function selfSigned(names = "IP:127.0.0.1,DNS:localhost") {
  const folder = folderWith();
  const [cert, key] = [join(folder, "cert.pem"), join(folder, "key.pem")];
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=tests";
  // Temporal's TLS library takes no authority's certificate for a server's.
  const extensions = `-addext subjectAltName=${names} -addext basicConstraints=critical,CA:FALSE`;
  const args = `${request} ${extensions}`.split(" ");
  execFileSync("openssl", [...args, "-keyout", key, "-out", cert], { stdio: "ignore" });
  return { cert, key };
}
