import { expect, test } from "vitest";
import { filterRows } from "../src/model/filter-rows.ts";

const rows = Object.entries({
  orgs_create_issue_field: "Create issue field for an organization",
  issues_create_comment: "Create an issue comment",
  issues_create: "Create an issue.",
  issues_list: "List issues",
}).map(([name, description]) => ({ name, description }));

test.each([
  ["create an issue", ["issues_create", "issues_create_comment", "orgs_create_issue_field"]],
  ["issue create", ["issues_create", "issues_create_comment", "orgs_create_issue_field"]],
  ["Issues_List", ["issues_list"]],
  ["ISSUÉS, list!", ["issues_list"]],
  ["n issue", ["issues_create_comment", "issues_create", "orgs_create_issue_field"]],
  [" ", rows.map(({ name }) => name)],
])("a search for %j puts the closest row first", (query, names) => {
  expect(filterRows(rows, query).map(({ name }) => name)).toEqual(names);
});
