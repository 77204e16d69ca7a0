declare module "@foundryvtt/foundryvtt-cli" {
  /** Writes the JSON documents of the folder `source` to a LevelDB pack. */
  export function compilePack(source: string, pack: string): Promise<void>;
}
