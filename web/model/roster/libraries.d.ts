/** The part of Papa Parse that is used. Its published types would bring all of Node's with them. */
declare module "papaparse" {
  type Options = { delimiter: string; newline: string; skipEmptyLines: string; quoteChar?: string };
  const Papa: { parse(text: string, options: Options): { data: string[][]; errors: unknown[] } };
  export default Papa;
}
