import type { Entries } from "./entries";

export const account = {
  choosePicture: { en: "Choose a picture", zh: "选择头像", ja: "写真を選ぶ", ko: "사진 고르기" },
  removePicture: { en: "Use my initials", zh: "改用姓名首字", ja: "イニシャルに戻す", ko: "이니셜로 표시" },
  notAPicture: {
    en: "That file cannot be shown as a picture. Choose a JPEG, PNG or WebP.",
    zh: "该文件无法作为图片显示，请选择 JPEG、PNG 或 WebP。",
    ja: "このファイルは画像として表示できません。JPEG、PNG、WebP のいずれかを選んでください。",
    ko: "이 파일은 사진으로 표시할 수 없습니다. JPEG, PNG, WebP 중에서 고르세요.",
  },
} satisfies Entries;
