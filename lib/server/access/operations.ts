import { inviteList } from "./invite-list";
import { inspectLink, invitePerson, redeemLink } from "./links";
import { endLogin, listLogins } from "./logins";
import { changePassword } from "./passwords";
import { createToken, listTokens, revokeToken } from "./tokens";

export const accessOperations = {
  "link.inspect": inspectLink,
  "link.redeem": redeemLink,
  "login.end": endLogin,
  "login.list": listLogins,
  "password.change": changePassword,
  "person.inviteList": inviteList,
  "person.invite": invitePerson,
  "token.create": createToken,
  "token.list": listTokens,
  "token.revoke": revokeToken,
};
