export { metalCommands as commands } from "./commands";
export { metalControls as controls } from "./dialogs";
