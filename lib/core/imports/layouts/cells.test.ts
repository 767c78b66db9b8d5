// Cells that hold several things.
import { testLayouts } from "../testing/read";

testLayouts({
  "a title that counts its chapters": [
    `Date,Presenter,Title\n2024-04-08,Ada Okoro,"Chapters 1, 2, 3"\n2024-04-15,Bo Li,Sections 4 and 5`,
    "2024-04-08 | Ada Okoro | Chapters 1, 2, 3",
    "2024-04-15 | Bo Li | Sections 4 and 5",
  ],
  "a table of one column, with a talk in each box": [
    `| |\n|-|\n|**March 1, 2021**<br>[Tides under ice](./a)<br>Ada Okoro|\n|**March 8, 2021**<br>[Salt fingers](./b)<br>Bo Li|`,
    "2021-03-01 | Ada Okoro | Tides under ice",
    "2021-03-08 | Bo Li | Salt fingers",
  ],
  "one author on the line above the paper": [
    `|Date|Who|Paper|\n|-|-|-|\n|2021-03-01|Ada|I. Varga<br>[Tides under the polar ice](https://example.org/a)|`,
    "2021-03-01 | Ada | Tides under the polar ice",
  ],
  "merged and empty date cells": [
    `<table><tr><th>时间</th><th>主讲人</th><th>题目</th></tr>
<tr><td rowspan="2">2023年4月6日</td><td>岑以舟</td><td>图上的对比学习</td></tr><tr><td>蓝思勉 寇知微</td><td>扩散模型综述</td></tr>
<tr><td>2023年4月13日</td><td>燕南乔</td><td>联邦学习中的投毒攻击</td></tr><tr><td></td><td>祁望舒</td><td>稀疏专家模型</td></tr></table>`,
    "2023-04-06 | 岑以舟 | 图上的对比学习",
    "2023-04-06 | 蓝思勉, 寇知微 | 扩散模型综述",
    "2023-04-13 | 燕南乔 | 联邦学习中的投毒攻击",
    "2023-04-13 | 祁望舒 | 稀疏专家模型",
  ],
  "a presenter inside the paper's cell": [
    `| 日付 | 内容 |\n|-|-|\n| 2022/5/9(月) | 単語埋め込みの幾何<br>発表者: 真柴 |\n| 2022/5/16(月) | 休講 |\n| 2022/5/23(月) | [Scaling Small Models](https://example.org/a) (担当: 葛城さん) |`,
    "2022-05-09 | 真柴 | 単語埋め込みの幾何",
    "2022-05-23 | 葛城 | Scaling Small Models",
  ],
  "several papers in a cell, and a progress meeting": [
    `| 报告时间 | 报告题目 | 报告人 |\n|-|-|-|\n| 2021.3.5 周五 | 【CVPR2020】Sparse Voxels | 岑以舟（博一） |\n| 21/3/12 | 1. Masked Tokens<br>2. Rogue Waves | 蓝思勉 |\n| 2021.3.19 | 工作汇报 | 全体 |`,
    "2021-03-05 | 岑以舟 | Sparse Voxels",
    "2021-03-12 | 蓝思勉 | Masked Tokens",
  ],
  "the date and the name in one cell": [
    `| Paper | Info |\n|-|-|\n| Tidal forcing | Ada Okoro, 2021-03-03 |`,
    "2021-03-03 | Ada Okoro | Tidal forcing",
  ],
  "cells that repeat their column's label": [
    `| Date | Paper | Moderator |\n|-|-|-|\n| 2021-03-01 | Tide(s) under ice | Moderator : Ada |`,
    "2021-03-01 | Ada | Tide(s) under ice",
  ],
  "papers and their presenters side by side in a cell": [
    `|Date|Papers|Presenters|
|-|-|-|
|2021-03-01|1. Tides under ice 2. Salt fingers|1. Ada 2. Bo|
|2021-03-08|<ul><li>Rogue waves</li><li>Eddy fluxes</li></ul>|Cy<br>Di|`,
    "2021-03-01 | Ada | Tides under ice",
    "2021-03-01 | Bo | Salt fingers",
    "2021-03-08 | Cy | Rogue waves",
    "2021-03-08 | Di | Eddy fluxes",
  ],
  "a talk on each line of a cell": [
    `|时间|内容|
|-|-|
|2021.03.01|岑以舟：潮汐模型综述<br>燕南乔：盐指现象研究|
|2021.03.08|祁望舒：[Rogue Waves](https://example.org/a)|`,
    "2021-03-01 | 岑以舟 | 潮汐模型综述",
    "2021-03-01 | 燕南乔 | 盐指现象研究",
    "2021-03-08 | 祁望舒 | Rogue Waves",
  ],
  "a speaker and a title in one cell, on two lines": [
    `|Date|Speaker and title|
|-|-|
|2021-03-01|**Ada Okoro** (Northgate)<br>*Tides under the ice*|
|2021-03-08|**Bo Li** (Southbank)<br>*Salt fingers at depth*|
|2021-03-15|[Cy Moretti](https://example.org/cy)<br>Rogue waves at night|`,
    "2021-03-01 | Ada Okoro | Tides under the ice",
    "2021-03-08 | Bo Li | Salt fingers at depth",
    "2021-03-15 | Cy Moretti | Rogue waves at night",
  ],
  "a title and then its speaker in one cell": [
    `|Date|Talk|
|-|-|
|2021-03-01|[Tides under the ice](https://example.org/a)<br>Ada Okoro|
|2021-03-08|Salt fingers at depth<br>Bo Li (Southbank)|`,
    "2021-03-01 | Ada Okoro | Tides under the ice",
    "2021-03-08 | Bo Li | Salt fingers at depth",
  ],
  "two presenters with a paper each, divided by semicolons": [
    `|Date|Presenters|Papers|
|-|-|-|
|2021-03-01|Ada; Bo|[Tides under ice](https://example.org/a); [Salt fingers](https://example.org/b)|
|2021-03-08|Cy, Di|[Rogue waves](https://example.org/c)|`,
    "> 2021-03-01 | Ada, Bo | Tides under ice",
    "2021-03-08 | Cy, Di | Rogue waves",
  ],
  "two talks on one line of a cell": [
    `| 时间 | 内容 | 资料 |
|-|-|-|
| 2021.3.15 | 岑以舟：潮汐预测；燕南乔：波浪模型 | [ppt](a) |
| 2021.3.22 | 祁望舒：海冰动力学 | [ppt](a) |`,
    "2021-03-15 | 岑以舟 | 潮汐预测",
    "2021-03-15 | 燕南乔 | 波浪模型",
    "2021-03-22 | 祁望舒 | 海冰动力学",
  ],
  "a date in the presenter's cell": [
    `| Paper | Presenter (date) |
|-|-|
| Salt fingers at depth | Ada Okoro (2021-03-15) |
| Rogue waves in a tank | Bo Lindqvist (2021-03-22) |`,
    "2021-03-15 | Ada Okoro | Salt fingers at depth",
    "2021-03-22 | Bo Lindqvist | Rogue waves in a tank",
  ],
  "a template's words left in the cells": [
    `|Date|Paper|Speaker|
|-|-|-|
|2021-03-15|PaperTitle|Speaker|
|2021-03-22|PaperTitle|Ada Okoro e Bo Li|
|2021-03-29|"Hidden" Ocean Currents|Cy|`,
    "> 2021-03-22 | Ada Okoro, Bo Li |",
    '2021-03-29 | Cy | "Hidden" Ocean Currents',
  ],
  "a label with no name yet, after the paper's authors": [
    `<table><tr><td>2021-03-15</td><td>Varga and Marsh, *Salt fingers at depth*, ICML 2019 (Leader: ???)</td></tr><tr><td>2021-03-22</td><td>Holt, *Rogue waves in a tank*, ICML 2020 (Leader: Ada)</td></tr></table>`,
    "> 2021-03-15 |  | Salt fingers at depth",
    "> 2021-03-22 | Ada | Rogue waves in a tank",
  ],
  "slots that are still open, and an employer in italics": [
    `| Date | Presenter | Paper |
|-|-|-|
| 2021-03-02 | Ada Okoro, _Seabright_ | Untitled |
| 2021-03-09 | You? | up for discussion |
| 2021-03-16 | | To be voted for next week |`,
    "2021-03-02 | Ada Okoro |",
  ],
  "details that say who presents what": [
    `| Date | Topic | Details |
|-|-|-|
| 2021-03-02 | Mixing | Ada Okoro: [Salt fingers at depth](https://example.org/a)<br>Bo Li: [Eddies under the sea ice](https://example.org/b) |`,
    "> 2021-03-02 | Ada Okoro | Salt fingers at depth",
    "2021-03-02 | Bo Li | Eddies under the sea ice",
  ],
  "the presenter among other roles": [
    `| Date | Topic | Role |
|-|-|-|
| 2021-03-02 | Salt fingers | * Presenter: Ada Okoro<br>* Exercises: Bo Li |`,
    "2021-03-02 | Ada Okoro | Salt fingers",
  ],
  "presenters on several lines of a note": [
    `| Date | Topic | Notes |
|-|-|-|
| 2021-03-02 | Salt fingers | Speakers: Ada Okoro<br>Bo Li |
| 2021-03-09 | Rogue waves | Speaker:<br>Cy Moretti |`,
    "2021-03-02 | Ada Okoro, Bo Li | Salt fingers",
    "2021-03-09 | Cy Moretti | Rogue waves",
  ],
});
