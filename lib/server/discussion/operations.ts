import { deleteRemark, editRemark, restoreRemark } from "./amend";
import { answerQuestion, promoteComment } from "./answer";
import { addComment, addTakeaway, askQuestion } from "./post";
import { leaveQuestionOpen, listOpenQuestions, secondQuestion } from "./questions";
import { getDiscussion } from "./read";
import { assignTakeaway, tickTakeaway } from "./tasks";

export const discussionOperations = {
  "comment.add": addComment,
  "comment.delete": deleteRemark("comment"),
  "comment.edit": editRemark("comment"),
  "comment.promote": promoteComment,
  "comment.restore": restoreRemark("comment"),
  "discussion.get": getDiscussion,
  "question.answer": answerQuestion,
  "question.ask": askQuestion,
  "question.delete": deleteRemark("question"),
  "question.edit": editRemark("question"),
  "question.leaveOpen": leaveQuestionOpen,
  "question.listOpen": listOpenQuestions,
  "question.restore": restoreRemark("question"),
  "question.second": secondQuestion,
  "takeaway.add": addTakeaway,
  "takeaway.assign": assignTakeaway,
  "takeaway.delete": deleteRemark("takeaway"),
  "takeaway.edit": editRemark("takeaway"),
  "takeaway.restore": restoreRemark("takeaway"),
  "takeaway.tick": tickTakeaway,
};
