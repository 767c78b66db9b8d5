// Talks under headings, with labels.
import { testLayouts } from "../testing/read";

testLayouts({
  "a heading for each paper, with labels below": [
    `# Past talks\n\n### Speaker Diarisation: A Review\n**Date**: March 3, 2022  \n**Presenter**: Ada Okoro (Northgate)\n\n### [Tidal forcing](https://example.org/a)\n**Presenter**: Bo\n**Date**: March 10, 2022`,
    "2022-03-03 | Ada Okoro | Speaker Diarisation: A Review",
    "2022-03-10 | Bo | Tidal forcing",
  ],
  "several unlabelled talks under a date": [
    `# 2022年组会\n## 3.15\n- 岑以舟：Sparse Voxels\n- 蓝思勉：[Masked Tokens](https://example.org/a)\n## 3.22\n1. Tidal forcing of ice（燕南乔）\n2. Eddy fluxes at depth（祁望舒）\n## 3.29 寇知微 图上的对比学习`,
    "2022-03-15 | 岑以舟 | Sparse Voxels",
    "2022-03-15 | 蓝思勉 | Masked Tokens",
    "2022-03-22 | 燕南乔 | Tidal forcing of ice",
    "2022-03-22 | 祁望舒 | Eddy fluxes at depth",
    "2022-03-29 | 寇知微 | 图上的对比学习",
  ],
  "several labelled talks under a date": [
    `## 2023-05-02\nPresenter: Ada\nPaper: Tidal forcing\n\nPresenter: Bo\nPaper: Ice shelves\n## 2023-05-09\n### Eddy fluxes\n- 발표자: 서하람\n### Salt fingers\n- 발표자: 채율`,
    "2023-05-02 | Ada | Tidal forcing",
    "2023-05-02 | Bo | Ice shelves",
    "2023-05-09 | 서하람 | Eddy fluxes",
    "2023-05-09 | 채율 | Salt fingers",
  ],
  "a heading for each presenter under a date": [
    `## 2023-05-02\n### Ada Okoro\n[Tidal forcing](https://example.org/a)\n### Bo Lindqvist\n[Ice shelves](https://example.org/b)`,
    "2023-05-02 | Ada Okoro | Tidal forcing",
    "2023-05-02 | Bo Lindqvist | Ice shelves",
  ],
  "labels as headings": [
    `# 2024-02-01 輪講\n## 発表者\n真柴 湊\n## 論文\n[Tidal forcing](https://example.org/a)\n## 概要\n潮汐の話。`,
    "2024-02-01 | 真柴 湊 | Tidal forcing",
  ],
  "headings that name the meeting": [
    `## 2024-03-04 组会\n[Tidal forcing](https://example.org/a)\n## 2024-03-11 Reading group\n[Salt fingers](https://example.org/b)`,
    "2024-03-04 |  | Tidal forcing",
    "2024-03-11 |  | Salt fingers",
  ],
  "a numbered heading for each talk, with its presenter": [
    `# 2021.03.01 组会
## 1. 岑以舟
- 题目：Tides under ice
- 会议：AGU 2020
## 2. 燕南乔
- 题目：Salt fingers
- 作者：Ines Varga
# 2021.03.08 组会
## 祁望舒
论文：Rogue waves`,
    "2021-03-01 | 岑以舟 | Tides under ice",
    "2021-03-01 | 燕南乔 | Salt fingers",
    "2021-03-08 | 祁望舒 | Rogue waves",
  ],
  "labels with a dash or in bold, and no colon": [
    `### March 1, 2021
**Speaker** Ada Okoro
**Title** Tides under ice
### March 8, 2021
Speaker - Bo Li
Title - Salt fingers
### March 15, 2021
- Speaker(s): Cy Moretti
- Talk title: Rogue waves
- Speaker bio: Cy studies waves.`,
    "2021-03-01 | Ada Okoro | Tides under ice",
    "2021-03-08 | Bo Li | Salt fingers",
    "2021-03-15 | Cy Moretti | Rogue waves",
  ],
  "a heading for the speaker and labels below": [
    `## Ada Okoro (Northgate)
- Date: March 1, 2021
- Title: Tides under ice
## Bo Li (Southbank)
- Date: March 8, 2021
- Title: Salt fingers`,
    "2021-03-01 | Ada Okoro | Tides under ice",
    "2021-03-08 | Bo Li | Salt fingers",
  ],
  "a heading with the date, the speaker and an affiliation": [
    `### March 1, 2021: Ada Okoro (Northgate University)
**Tides under the polar ice**

We show that they are slow.
### March 8, 2021 | Bo Li, Southbank Institute
#### Salt fingers
They sink.
### 2021-03-15 Cy Moretti
> Rogue waves at night`,
    "2021-03-01 | Ada Okoro | Tides under the polar ice",
    "2021-03-08 | Bo Li | Salt fingers",
    "2021-03-15 | Cy Moretti | Rogue waves at night",
  ],
  "numbered sessions in Chinese, with labels in brackets": [
    `## 第一期（2021年3月1日）
> 分享嘉宾：岑以舟（北门大学）
> 分享主题：潮汐模型综述
## 第二期（2021年3月8日）
**【报告人】** 燕南乔
**【报告题目】** 盐指现象
## 第三期（2021年3月15日）
1. 祁望舒 - [Rogue Waves](https://example.org/a) (CVPR 2020)
2. 寇知微 - [Eddy Fluxes](https://example.org/b) (ICLR 2021)`,
    "2021-03-01 | 岑以舟 | 潮汐模型综述",
    "2021-03-08 | 燕南乔 | 盐指现象",
    "2021-03-15 | 祁望舒 | Rogue Waves",
    "2021-03-15 | 寇知微 | Eddy Fluxes",
  ],
  "copied headings that name the meeting before its date": [
    `12번째 모임 (2020년 10월 07일 수요일 오후 7시)\n\n  • 장소: 온라인\n  • 참가 신청\n\n발표 세션\n\n  1. 한지우 - '조석 예측'\n  2. 오세린 (Northgate) - 'Rogue waves'\n\n다음 모임 (2020년 11월 4일)\n\n11번째 모임 (2020년 9월 09일)\n\n  • 참가 신청\n  1. 남도윤 - 빙붕의 겨울`,
    "> 2020-10-07 | 한지우 | 조석 예측",
    "> 2020-10-07 | 오세린 | Rogue waves",
    "2020-09-09 | 남도윤 | 빙붕의 겨울",
  ],
  "a name and a date under each title": [
    `#### [Salt fingers at depth](https://example.org/a)\n*Ada Okoro* | March 1, 2021 | [slides](a.pdf)\n\n#### Rogue waves in a tank\nBo Lindqvist (Northgate), March 8, 2021`,
    "2021-03-01 | Ada Okoro | Salt fingers at depth",
    "2021-03-08 | Bo Lindqvist | Rogue waves in a tank",
  ],
  "a date with a name, after one that stood alone": [
    `2019年4月22日\n担当：佐藤\nRogue waves in a tank\n\n2019年5月13日 山本\nEddy fluxes under ice`,
    "2019-04-22 | 佐藤 | Rogue waves in a tank",
    "2019-05-13 | 山本 | Eddy fluxes under ice",
  ],
  "a name and a date above each title": [
    `### Past talks\n\n[Ada Okoro](https://example.org/ada), **March 9, 2021**\n\n**Title:** Salt fingers\n\n**Abstract:** Salt sinks.\n\nBo Lindqvist, **March 2, 2021**\n\n**Title:** Rogue waves`,
    "2021-03-09 | Ada Okoro | Salt fingers",
    "2021-03-02 | Bo Lindqvist | Rogue waves",
  ],
  "titles of one word or with a year, above their dates": [
    `## Tidecast
2021-03-02

Presenter: Ada Okoro
## Sea level along the coast since 1990
Read on 2021-03-09

Presenter: Bo Li`,
    "2021-03-02 | Ada Okoro | Tidecast",
    "2021-03-09 | Bo Li | Sea level along the coast since 1990",
  ],
  "a labelled topic under a heading that only counts": [
    `## First ocean paper sharing
Date: 2021-03-02
Topic: Salt fingers at depth
## Second ocean paper sharing
Date: 2021-03-09
Topic: Eddies under the sea ice`,
    "2021-03-02 |  | Salt fingers at depth",
    "2021-03-09 |  | Eddies under the sea ice",
  ],
});
