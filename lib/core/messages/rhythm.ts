import type { Entries } from "./entries";

export const rhythm = {
  repeats: { en: "Repeats", zh: "频率", ja: "頻度", ko: "주기" },
  everyWeeks: {
    en: "{count, plural, one {Every week} other {Every # weeks}}",
    zh: "{count, plural, =1 {每周} other {每 # 周}}",
    ja: "{count, plural, =1 {毎週} other {#週ごと}}",
    ko: "{count, plural, =1 {매주} other {#주마다}}",
  },
  monthly: { en: "Monthly", zh: "每月", ja: "毎月", ko: "매월" },
  weeksOfMonth: { en: "Which in the month", zh: "每月第几个", ja: "月の何回目", ko: "몇째 주" },
  week: {
    en: "{week, select, 1 {first} 2 {second} 3 {third} 4 {fourth} other {last}}",
    zh: "{week, select, 1 {第一个} 2 {第二个} 3 {第三个} 4 {第四个} other {最后一个}}",
    ja: "{week, select, 1 {第1} 2 {第2} 3 {第3} 4 {第4} other {最終}}",
    ko: "{week, select, 1 {첫째} 2 {둘째} 3 {셋째} 4 {넷째} other {마지막}}",
  },
  onWeeksAt: {
    en: "The {weeks} {weekday} of the month at {time}",
    zh: "每月{weeks}{weekday} {time}",
    ja: "毎月{weeks}{weekday} {time}",
    ko: "매월 {weeks} {weekday} {time}",
  },
  noWeek: {
    en: "Choose at least one week of the month.",
    zh: "请至少选择每月中的一周。",
    ja: "週を 1 つ以上選んでください。",
    ko: "주를 하나 이상 고르세요.",
  },
} satisfies Entries;
