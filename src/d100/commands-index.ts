export { d100Commands as commands } from "./commands";
export { d100Controls as controls } from "./dialogs/controls";
