import { deleteRemark, editRemark, restoreRemark } from "./amend";
import { answerQuestion, promoteComment } from "./answer";
import { addComment, addTakeaway, askQuestion } from "./post";
import { listOpenQuestions, secondQuestion } from "./questions";
import { getDiscussion } from "./read";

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
  "question.listOpen": listOpenQuestions,
  "question.restore": restoreRemark("question"),
  "question.second": secondQuestion,
  "takeaway.add": addTakeaway,
  "takeaway.delete": deleteRemark("takeaway"),
  "takeaway.edit": editRemark("takeaway"),
  "takeaway.restore": restoreRemark("takeaway"),
};
