// Logs in YAML, JSON, TOML and HTML, and text copied from elsewhere.
import { testLayouts } from "../testing/read";

testLayouts({
  "cells copied from a spreadsheet": [
    `Reading group 2024\nDate\tWho\tPaper\n3 Sep\tAda\tTidal forcing\n10 Sep\tBo\tIce shelves`,
    "2024-09-03 | Ada | Tidal forcing",
    "2024-09-10 | Bo | Ice shelves",
  ],
  "YAML nested by term": [
    `terms:\n  - term: Spring 2021\n    meetings:\n      - date: Feb 2\n        presenter: {name: Ada, url: "https://example.org/ada"}\n        paper: {title: Tidal forcing, url: "https://example.org/a"}\n      - date: Feb 9\n        talks:\n          - {speaker: Bo, title: Ice shelves}\n          - {speaker: Cy, title: Salt fingers}`,
    "2021-02-02 | Ada | Tidal forcing",
    "2021-02-09 | Bo | Ice shelves",
    "2021-02-09 | Cy | Salt fingers",
  ],
  "JSON with keys in camel case": [
    `{"2024": [{"date": "March 5", "paperTitle": "Tidal forcing", "paperLink": "https://example.org/a", "presenter": [{"name": "Ada"}, {"name": "Bo"}]}]}`,
    "2024-03-05 | Ada, Bo | Tidal forcing",
  ],
  "a web page": [
    `<!doctype html><title>Club</title><h2>2020</h2><ul><li>May 4: <a href="https://example.org/a">Tidal forcing</a> (Ada)</li><li>May 11: <b>Salt fingers</b>, led by Bo</li></ul>`,
    "2020-05-04 | Ada | Tidal forcing",
    "2020-05-11 | Bo | Salt fingers",
  ],
  "front matter in TOML": [
    `+++\ndate = "2017-11-29"\ntitle = "Tidal forcing"\nauthor = "Ada Okoro"\n+++\n\nThe tides matter.`,
    "2017-11-29 | Ada Okoro | Tidal forcing",
  ],
  "an issue's page as a browser copies it": [
    `[2024/03/06] Reading group #12\n\nada commented on Mar 1\nPost your paper below.\n\nbo-l commented on Mar 4\nTidal forcing of ice shelves\nSummary\nThe tides matter.\n\ncy commented on Mar 5\n@bo-l looking forward to it!`,
    "2024-03-06 | bo-l | Tidal forcing of ice shelves",
  ],
  "YAML that lists its organisers too": [
    `organisers:\n  - name: Cy Moretti\n    url: https://example.org/cy\npast:\n  - date: 2020-03-02\n    speaker: Ada\n    title: Salt fingers`,
    "2020-03-02 | Ada | Salt fingers",
  ],
  "a post that says who gave the talk": [
    `---
date: 2021-03-01
title: "Tides: Models and Inference"
---
Ada gave a guest lecture on tides.`,
    "2021-03-01 | Ada | Tides: Models and Inference",
  ],
  "a year alone as the date in front matter": [
    `---
date: "2021"
title: Talks
---
|Topic|Speaker|Date|
|-|-|-|
|Tides|Ada|Thursday 23rd Sept @ 4pm - 5pm|`,
    "2021-09-23 | Ada | Tides",
  ],
  "a list of talks in TOML": [
    `+++
template = "talks.html"
[[extra.talks]]
author = "Ada Okoro"
date = "2020-06-03"
title = "Tides under ice"
abstract = """
They are slow.
"""
[[extra.talks]]
author = "Bo Li"
date = 2020-06-10
title = "Salt fingers"
+++`,
    "2020-06-03 | Ada Okoro | Tides under ice",
    "2020-06-10 | Bo Li | Salt fingers",
  ],
  "YAML with a list of papers inside each meeting": [
    `- date: 2021-03-01
  presenter: Ada
  papers:
    - title: Tides under ice
      authors: Ines Varga
    - title: Salt fingers
- date: 2021-03-08
  speaker:
    name: Bo Li
    affiliation: Northgate
  talk:
    title: Rogue waves
    abstract: They are tall.`,
    "2021-03-01 | Ada | Tides under ice",
    "2021-03-08 | Bo Li | Rogue waves",
  ],
  "paragraphs of HTML": [
    `<h2>2021</h2>
<p><b>March 1</b><br>Ada Okoro (Northgate)<br><i>Tides under the polar ice</i></p>
<p><b>March 8</b><br>Speaker: Bo Li<br>Title: Salt fingers</p>
<ul><li><strong>March 15:</strong> <a href="https://example.org/a">Rogue waves</a> (Cy Moretti)</li></ul>`,
    "2021-03-01 | Ada Okoro | Tides under the polar ice",
    "2021-03-08 | Bo Li | Salt fingers",
    "> 2021-03-15 | Cy Moretti | Rogue waves <March 15>",
  ],
  "YAML with keys with underscores, and a cancelled week": [
    `- meeting_date: 2021-03-01
  presenter_name: Ada Okoro
  presenter_url: https://example.org/ada
  paper_title: Tides under ice
  paper_authors: Ines Varga
- meeting_date: 2021-03-08
  presenter_name: Bo Li
  paper_title: Salt fingers
  cancelled: true
- meeting_date: 2021-03-15
  presenter_name: Cy Moretti
  paper_title: Rogue waves
  cancelled: false`,
    "2021-03-01 | Ada Okoro | Tides under ice",
    "2021-03-15 | Cy Moretti | Rogue waves",
  ],
  "YAML with a name for the talk beside its speaker": [
    `- name: Tides under the ice
  speaker: Ada
  date: 2021-03-01
- name: Salt fingers at depth
  speaker: Bo
  date: 2021-03-08`,
    "2021-03-01 | Ada | Tides under the ice",
    "2021-03-08 | Bo | Salt fingers at depth",
  ],
  "columns lined up with spaces": [
    `==========  =========  ============\nDate        Presenter  Paper\n==========  =========  ============\n2021-03-01  Ada Okoro  Salt fingers\n2021-03-08             Rogue Waves\n2021-03-15  Thandiwe   eddy fluxes`,
    "> 2021-03-01 | Ada Okoro | Salt fingers",
    "> 2021-03-08 |  | Rogue Waves",
    "> 2021-03-15 | Thandiwe | eddy fluxes",
  ],
  "a column for each meeting": [
    `|Date|2021-03-01|2021-03-08|\n|-|-|-|\n|Presenter|Ada|Bo|\n|Paper|Salt fingers|Rogue waves|`,
    "2021-03-01 | Ada | Salt fingers",
    "2021-03-08 | Bo | Rogue waves",
  ],
  "links as Org writes them": [
    `- 2021-03-01 Ada Okoro: [[https://example.org/a][Salt fingers at depth]]`,
    "2021-03-01 | Ada Okoro | Salt fingers at depth",
  ],
  "a paragraph after a cell's own text": [
    `<table><tr><th>Date</th><th>Speaker</th><th>Title</th></tr><tr><td>2021-03-15</td><td>Cy Moretti<p>Ada Okoro</p></td><td><h4>Eddy fluxes</h4>Ice shelves in winter</td></tr></table>`,
    "2021-03-15 | Cy Moretti | Eddy fluxes",
    "2021-03-15 | Ada Okoro | Ice shelves in winter",
  ],
  "a number between the title and the name, run together": [
    `Date Topic Ref Speaker\n13.07.2021 Salt fingers 1 @okoro\n20.07.2021 Tides 2 @moretti`,
    "> 2021-07-13 | okoro | Salt fingers",
    "2021-07-20 | moretti | Tides",
  ],
  "bold type that runs over the end of a line": [
    `<ul>\n\t<li><b>2021-05-18</b> <b>Ada Okoro;\n\t<i>k-tides</i></b></li>\n</ul>`,
    "> 2021-05-18 | Ada Okoro | k-tides",
  ],
  "a page laid out by a table": [
    `<html><table><tr><td>Home</td><td><h1>Reading</h1><table><tr><td>Date</td><td>Speaker</td><td>Title</td></tr><tr><td>2021-03-15</td><td>Ada</td><td>Tides</td></tr></table></td></tr></table></html>`,
    "2021-03-15 | Ada | Tides",
  ],
  "a list inside such a table": [
    `<html><table><tr><td>Home</td><td><h1>Reading</h1><ul><li>2021-03-15: Ada Okoro, Tides under ice</li><li>2021-03-22: Bo Li, Swell on reefs</li></ul></td></tr></table></html>`,
    "2021-03-15 | Ada Okoro | Tides under ice",
    "2021-03-22 | Bo Li | Swell on reefs",
  ],
  "spans that only a style sheet keeps apart": [
    `<html><p><span class="date">2021-03-15</span><span class="speaker">Ada Okoro</span><span class="title">Tides under ice</span></p></html>`,
    "2021-03-15 | Ada Okoro | Tides under ice",
  ],
  "a card for each talk, with the presenter below the paper's authors": [
    `<html><body><h1>Journal club</h1>
<div class="card"><h3>Salt fingers at depth</h3><p>I. Varga, J. Marsh. Nature 2019</p><p>Ada Okoro · March 15, 2021</p><a href="a.pdf">Slides</a></div>
<div class="card"><h3>Rogue waves in a tank</h3><p>K. Holt et al. Science 2020</p><p>Bo Lindqvist · March 22, 2021</p><a href="a.pdf">Slides</a></div>
<div class="card"><h3>Eddy fluxes under ice</h3><p>L. Ruiz et al. Science 2020</p><p>Cy Moretti · March 29, 2021</p></div>
</body></html>`,
    "> 2021-03-15 | Ada Okoro | Salt fingers at depth",
    "2021-03-22 | Bo Lindqvist | Rogue waves in a tank",
    "2021-03-29 | Cy Moretti | Eddy fluxes under ice",
  ],
  "tags and entities within lines of Markdown": [
    `# 2021
<ul>
<li><b>March 15</b> &ndash; <i>Ada Okoro</i>: <a href="https://example.org/a">Salt fingers at depth</a></li>
<li><b>March 22</b> &mdash; Bo Lindqvist &mdash; <a href="https://example.org/a">Rogue waves in a tank</a></li>
</ul>
<p><strong>March 29</strong><br>Cy Moretti<br><em>Eddy fluxes under ice</em></p>
<p><strong>April 5</strong><br/>Speaker: Ada Okoro<br/>Title: Ice shelves in winter</p>`,
    "2021-03-15 | Ada Okoro | Salt fingers at depth",
    "2021-03-22 | Bo Lindqvist | Rogue waves in a tank",
    "2021-03-29 | Cy Moretti | Eddy fluxes under ice",
    "2021-04-05 | Ada Okoro | Ice shelves in winter",
  ],
  "indented blocks of HTML in Markdown": [
    `---
title: Seminars
---
<div class="row">
  <div class="col-2">
    <span class="date">Mar 15, 2021</span>
  </div>
  <div class="col-10">
    <h5>Salt fingers at depth</h5>
    <p>Ada Okoro</p>
  </div>
</div>
<div class="row">
  <div class="col-2">
    <span class="date">Mar 22, 2021</span>
  </div>
  <div class="col-10">
    <h5>Rogue waves in a tank</h5>
    <p>Bo Lindqvist</p>
  </div>
</div>`,
    "2021-03-15 | Ada Okoro | Salt fingers at depth",
    "2021-03-22 | Bo Lindqvist | Rogue waves in a tank",
  ],
  "a whole log in one cell of a table that lays out the page": [
    `<html><body><table><tr><td>Home</td><td>People</td></tr><tr><td>Menu</td><td>
<p>March 1, 2021<br>Presenter: Ada<br>Paper: Salt fingers at depth<br>Room 4</p>
<p>March 8, 2021<br>Presenter: Bo<br>Paper: Rogue waves in a tank<br>Room 4</p>
<p>March 15, 2021<br>Presenter: Cy<br>Paper: Eddy fluxes under ice<br>Room 4</p>
</td></tr></table></body></html>`,
    "2021-03-01 | Ada | Salt fingers at depth",
    "2021-03-08 | Bo | Rogue waves in a tank",
    "2021-03-15 | Cy | Eddy fluxes under ice",
  ],
  "YAML in which a name is the title, beside a presenter": [
    `- date: 2021-03-01
  name: Tidal Mixing
  presenter: Ada Okoro
- date: 2021-03-08
  name: Rogue Waves
  presenter: Bo Lindqvist`,
    "2021-03-01 | Ada Okoro | Tidal Mixing",
    "2021-03-08 | Bo Lindqvist | Rogue Waves",
  ],
  "YAML whose lone authors are the speakers": [
    `- title: Salt fingers at depth
  authors: Ada Okoro (Leeds, UK)
  date: March, 1st, 2021. 4pm (JST)
- title: Rogue waves in a tank
  authors: Bo Lindqvist (Bergen)
  date: March 8, 2021, 10:00 Beijing Time`,
    "2021-03-01 | Ada Okoro | Salt fingers at depth",
    "2021-03-08 | Bo Lindqvist | Rogue waves in a tank",
  ],
  "YAML whose pairs of authors are not": [
    `- title: Salt fingers at depth
  authors: Cy Varga and Di Marsh
  date: 2021-03-01`,
    "2021-03-01 |  | Salt fingers at depth",
  ],
  "YAML with a quoted value that is wrapped as Jekyll allows": [
    `- speaker: Ada Okoro
  date: 2021-03-01
  title: "Salt fingers
  at depth"
  abstract: "They are small,
and there are many."`,
    "2021-03-01 | Ada Okoro | Salt fingers at depth",
  ],
  "a table in which one abstract is most of the text": [
    `<html><table><tr><td>Date</td><td>Who</td><td>Paper</td><td>Abstract</td></tr>
<tr><td>2021-03-01</td><td>Ada</td><td>Tides</td><td>${"The sea rises and falls.<br>".repeat(20)}</td></tr></table></html>`,
    "2021-03-01 | Ada | Tides",
  ],
  "YAML with a title for each speaker of a day": [
    `- date: 2021-03-02
  speakers:
    - name: Ada Okoro
      title: Salt fingers at depth
    - name: Bo Li
      title: Eddies under the sea ice`,
    "2021-03-02 | Ada Okoro | Salt fingers at depth",
    "2021-03-02 | Bo Li | Eddies under the sea ice",
  ],
});
