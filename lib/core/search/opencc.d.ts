/** Entries are set apart by `|`, and an entry's characters by a space. */
declare module "opencc-js/dict/*" {
  const table: string;
  export default table;
}
