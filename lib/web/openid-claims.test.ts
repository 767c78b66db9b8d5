import { expect, test } from "vitest";
import { openIdClaims, verifiedEmailsIn } from "./openid-claims";

const issuerOf = (tenant) => `https://login.microsoftonline.com/${tenant}/v2.0`;
const TENANT = "11111111-2222-3333-4444-555555555555";
const member = { sub: "1", tid: TENANT, iss: issuerOf(TENANT), preferred_username: "u123@uni.example" };
const guest = { ...member, idp: "https://sts.windows.net/another/", preferred_username: "a@else.example" };

test.for([
  ["a member's sign-in name", member, ["u123@uni.example"]],
  [
    "a member's address in the same domain",
    { ...member, email: "Mei@UNI.example" },
    ["Mei@UNI.example", "u123@uni.example"],
  ],
  ["no other address of a member", { ...member, email: "mei@else.example" }, ["u123@uni.example"]],
  [
    "no address that Entra disowns",
    { ...member, email: "mei@uni.example", xms_edov: false },
    ["u123@uni.example"],
  ],
  ["nothing of a guest", { ...guest, email: "a@else.example" }, []],
  [
    "a guest's address that its owner vouches for",
    { ...guest, email: "b@else.example", xms_edov: "1" },
    ["b@else.example"],
  ],
  [
    "nothing from another provider that is silent",
    { ...member, tid: undefined, email: "mei@uni.example" },
    [],
  ],
])("it trusts %s", ([, claims, expected]) => {
  expect(verifiedEmailsIn(openIdClaims.parse(claims), issuerOf(TENANT))).toEqual(expected);
});

test.for(["common", "organizations", "consumers"])("it trusts no address from the issuer %s", (tenant) => {
  const claims = openIdClaims.parse({ ...member, email: "mei@uni.example", xms_edov: true });
  expect(verifiedEmailsIn(claims, issuerOf(tenant))).toEqual([]);
});
