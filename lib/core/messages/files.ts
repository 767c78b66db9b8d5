import type { Entries } from "./entries";

export const files = {
  empty: { en: "That file is empty.", zh: "文件是空的。", ja: "ファイルが空です。", ko: "빈 파일입니다." },
  missing: {
    en: "This file is missing from the server. An organiser can upload it again, or restore a backup.",
    zh: "服务器上找不到这个文件。组织者可以重新上传，或从备份恢复。",
    ja: "このファイルはサーバーにありません。幹事が再アップロードするか、バックアップから復元できます。",
    ko: "서버에 이 파일이 없습니다. 운영자가 다시 올리거나 백업에서 복원할 수 있습니다.",
  },
  erasedMeanwhile: {
    en: "The same file was erased from the bin just now. Send it again.",
    zh: "同一文件刚刚从回收站永久删除，请重新上传。",
    ja: "同じファイルがたった今ごみ箱から完全に削除されました。もう一度送ってください。",
    ko: "같은 파일이 방금 휴지통에서 영구 삭제되었습니다. 다시 보내 주세요.",
  },
} satisfies Entries;
