import { inviteList, previewList } from "./invite-list";
import { askToJoin, createJoinLink, inspectJoinLink, revokeJoinLink } from "./join-link";
import { admit, decline, listJoinRequests } from "./join-requests";
import { inspectLink, invitePerson, redeemLink } from "./links";
import { endLogin, listLogins } from "./logins";
import { changePassword } from "./passwords";
import { createToken, listTokens, revokeToken } from "./tokens";

export const accessOperations = {
  "join.admit": admit,
  "join.ask": askToJoin,
  "join.createLink": createJoinLink,
  "join.decline": decline,
  "join.inspect": inspectJoinLink,
  "join.list": listJoinRequests,
  "join.revokeLink": revokeJoinLink,
  "link.inspect": inspectLink,
  "link.redeem": redeemLink,
  "login.end": endLogin,
  "login.list": listLogins,
  "password.change": changePassword,
  "person.inviteList": inviteList,
  "person.previewList": previewList,
  "person.invite": invitePerson,
  "token.create": createToken,
  "token.list": listTokens,
  "token.revoke": revokeToken,
};
