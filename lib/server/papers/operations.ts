import { attachPaper, detachPaper } from "./attach";
import { closePollNow, openPoll, withdrawPoll } from "./choosing/shortlist";
import { commentOnSuggestion } from "./choosing/thread";
import { addPapers, deletePaper, restorePaper, updatePaper } from "./edit";
import { citePaper, exportPapers } from "./export";
import { makeTalk } from "./make-talk";
import { mergePapers } from "./merge";
import { createNote } from "./new-note";
import { getPaper, listPapers, parse, previewPaper } from "./read";
import { listSuggestions, markInterest, suggestPaper, withdrawSuggestion } from "./suggestions";

export const paperOperations = {
  "note.create": createNote,
  "note.makeTalk": makeTalk,
  "paper.add": addPapers,
  "paper.attach": attachPaper,
  "paper.cite": citePaper,
  "paper.delete": deletePaper,
  "paper.detach": detachPaper,
  "paper.export": exportPapers,
  "paper.get": getPaper,
  "paper.list": listPapers,
  "paper.merge": mergePapers,
  "paper.parse": parse,
  "paper.preview": previewPaper,
  "paper.restore": restorePaper,
  "paper.update": updatePaper,
  "poll.close": closePollNow,
  "poll.open": openPoll,
  "poll.withdraw": withdrawPoll,
  "suggestion.add": suggestPaper,
  "suggestion.comment": commentOnSuggestion,
  "suggestion.interest": markInterest,
  "suggestion.list": listSuggestions,
  "suggestion.withdraw": withdrawSuggestion,
};
