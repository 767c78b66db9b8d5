// A Prisma generator. It writes down how the models relate, which the client knows but does not tell.
import fs from "node:fs/promises";
import path from "node:path";
import helper from "@prisma/generator-helper";

/** @param {readonly import("@prisma/generator-helper").DMMF.Model[]} models */
function describe(models) {
  const fieldsOf = (/** @type {string} */ name) => models.find((model) => model.name === name)?.fields ?? [];
  return models.map(({ name, fields, primaryKey, uniqueFields }) => {
    const relations = fields
      .filter(({ kind }) => kind === "object")
      .map((field) => [
        field.name,
        {
          model: field.type,
          isList: field.isList,
          opposite: fieldsOf(field.type).find(
            (other) => other !== field && other.relationName === field.relationName,
          )?.name,
          column: field.relationFromFields?.[0] ?? null,
          isOwner: field.isRequired && field.relationOnDelete === "Cascade",
        },
      ]);
    const keys = [
      ...fields.filter(({ isId }) => isId).map((field) => [field.name]),
      ...(primaryKey ? [primaryKey.fields] : []),
      ...fields.filter(({ isUnique }) => isUnique).map((field) => [field.name]),
      ...uniqueFields,
    ];
    const columns = fields.filter(({ kind }) => kind !== "object").map((field) => field.name);
    return [name, { columns, keys, relations: Object.fromEntries(relations) }];
  });
}

helper.generatorHandler({
  onManifest: () => ({ prettyName: "model descriptions" }),
  async onGenerate({ dmmf, generator }) {
    const folder = generator.output?.value ?? "";
    const models = JSON.stringify(Object.fromEntries(describe(dmmf.datamodel.models)), null, 2);
    await fs.mkdir(folder, { recursive: true });
    await fs.writeFile(path.join(folder, "models.ts"), `export const described = ${models} as const;\n`);
  },
});
