import type { Entries } from "./entries";

export const bin = {
  title: { en: "Bin", zh: "回收站", ja: "ごみ箱", ko: "휴지통" },
  lead: {
    en: "Whatever is deleted stays here until someone brings it back, or an organiser erases it.",
    zh: "删除的内容会保留在这里，直到有人恢复，或由组织者永久删除。",
    ja: "削除したものは、復元されるか、幹事が完全に削除するまでここに残ります。",
    ko: "삭제한 항목은 복원되거나 운영자가 영구 삭제할 때까지 여기에 남습니다.",
  },
  isEmpty: {
    en: "The bin is empty.",
    zh: "回收站是空的。",
    ja: "ごみ箱は空です。",
    ko: "휴지통이 비어 있습니다.",
  },
  kind: {
    en: "{kind, select, talk {Talk} note {Note} file {File} question {Question} comment {Comment} takeaway {Takeaway} paper {Paper} pdf {PDF} reading {Reading list entry} webhook {Chat channel} other {Other}}",
    zh: "{kind, select, talk {报告} note {笔记} file {附件} question {问题} comment {评论} takeaway {收获} paper {论文} pdf {PDF} reading {阅读清单条目} webhook {聊天频道} other {其他}}",
    ja: "{kind, select, talk {発表} note {ノート} file {ファイル} question {質問} comment {コメント} takeaway {学び} paper {論文} pdf {PDF} reading {リーディングリストの項目} webhook {チャットのチャンネル} other {その他}}",
    ko: "{kind, select, talk {발표} note {노트} file {파일} question {질문} comment {댓글} takeaway {핵심 정리} paper {논문} pdf {PDF} reading {읽기 목록 항목} webhook {채팅 채널} other {기타}}",
  },
  deleted: {
    en: "deleted",
    zh: "删除于",
    ja: "削除",
    ko: "삭제",
  },
  moved: {
    en: "Moved to the bin",
    zh: "已移至回收站",
    ja: "ごみ箱に移しました",
    ko: "휴지통으로 옮겼습니다",
  },
  restore: { en: "Restore", zh: "恢复", ja: "復元", ko: "복원" },
  restoreFirst: {
    en: "Its {kind, select, question {question} paper {paper} other {note}} is in the bin, and has to be restored first.",
    zh: "它所属的{kind, select, question {问题} paper {论文} other {笔记}}在回收站里，需要先恢复。",
    ja: "元の{kind, select, question {質問} paper {論文} other {ノート}}がごみ箱にあります。先にそちらを復元してください。",
    ko: "이 항목이 속한 {kind, select, question {질문이} paper {논문이} other {노트가}} 휴지통에 있어 먼저 복원해야 합니다.",
  },
  erase: { en: "Erase", zh: "永久删除", ja: "完全に削除", ko: "영구 삭제" },
  eraseTitle: { en: "Erase for good?", zh: "永久删除？", ja: "完全に削除しますか？", ko: "영구 삭제할까요?" },
  empty: { en: "Empty the bin", zh: "清空回收站", ja: "ごみ箱を空にする", ko: "휴지통 비우기" },
  emptyText: {
    en: "Everything in the bin is erased, whoever deleted it.",
    zh: "回收站里的所有内容都会被永久删除，无论是谁删除的。",
    ja: "誰が削除したものでも、ごみ箱の中身をすべて完全に削除します。",
    ko: "누가 삭제했든 휴지통의 모든 항목이 영구 삭제됩니다.",
  },
  eraseText: {
    en: "Discussion and files that belong to it go too. This cannot be undone. Backups that were made earlier still hold it, until they expire.",
    zh: "相关的讨论和附件也会一并删除，且无法撤销。此前的备份在过期之前仍包含这些内容。",
    ja: "付随する議論とファイルも削除され、元には戻せません。以前のバックアップには、期限が切れるまで残ります。",
    ko: "딸린 토론과 파일도 함께 지워지며 되돌릴 수 없습니다. 이전 백업에는 만료될 때까지 남아 있습니다.",
  },
  erased: { en: "Erased", zh: "已永久删除", ja: "完全に削除しました", ko: "영구 삭제했습니다" },
} satisfies Entries;
