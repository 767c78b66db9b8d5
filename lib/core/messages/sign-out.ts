import type { Entries } from "./entries";

export const signOut = {
  signOut: {
    en: "Sign out",
    zh: "退出登录",
    ja: "ログアウト",
    ko: "로그아웃",
  },
  failed: {
    en: "You are still signed in, because the server could not be reached. Try again.",
    zh: "无法连接到服务器，你仍处于登录状态。请重试。",
    ja: "サーバーに接続できなかったため、まだログインしたままです。もう一度お試しください。",
    ko: "서버에 연결하지 못해 아직 로그인된 상태입니다. 다시 시도하세요.",
  },
  drafts: {
    en: "{count, plural, one {This browser holds a draft that has not been sent or saved. Signing out discards it.} other {This browser holds # drafts that have not been sent or saved. Signing out discards them.}}",
    zh: "此浏览器中有 {count} 份尚未发送或保存的草稿，退出登录会将其丢弃。",
    ja: "このブラウザには、送信も保存もされていない下書きが{count}件あります。ログアウトすると破棄されます。",
    ko: "이 브라우저에 보내거나 저장하지 않은 초안이 {count}개 있습니다. 로그아웃하면 삭제됩니다.",
  },
  discardDrafts: {
    en: "Discard and sign out",
    zh: "丢弃并退出",
    ja: "破棄してログアウト",
    ko: "삭제하고 로그아웃",
  },
} satisfies Entries;
