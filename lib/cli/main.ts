#!/usr/bin/env node
import { Command } from "commander";
import { VERSION } from "@/lib/platform/package";
import { admin } from "./admin";
import { backup } from "./backup";
import { demo } from "./demo";
import { exportCommand } from "./export";
import { describeFailure } from "./failure";
import { importCommand } from "./import";
import { saveMemory } from "./memory";
import { restore } from "./restore";
import { start } from "./start";
import { token } from "./token";

const program = new Command("paperclub")
  .description("A home for a lab's paper-reading sessions.")
  .version(VERSION);
for (const command of [start, demo, admin, token, importCommand, exportCommand, backup, restore])
  program.addCommand(command);

saveMemory();
try {
  await program.parseAsync();
} catch (error) {
  console.error(process.env.PAPERCLUB_LOG_LEVEL === "debug" ? error : `paperclub: ${describeFailure(error)}`);
  process.exit(1);
}
