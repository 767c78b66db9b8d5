// Next.js runs this in the browser before the page comes to life.
import { makeRefreshesPatient } from "@/components/live/patient-refresh";

makeRefreshesPatient();
