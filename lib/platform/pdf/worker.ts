import { serving } from "../threads/reply";
import { PDF_JOBS } from "./jobs";

export default serving(PDF_JOBS);
