import { addCallFlags as addOwnFlags, type CallFlags as OwnFlags } from "@toolweft/server/command";
import type { Command } from "commander";
import { addInputFlags, type InputFlags } from "./input-flags.ts";

export type CallFlags = InputFlags & OwnFlags;

/** What the commands that read inputs and reach the API take. */
export const addCallFlags = (command: Command): Command => addOwnFlags(addInputFlags(command));
