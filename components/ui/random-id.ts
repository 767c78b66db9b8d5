// crypto.randomUUID does not exist on a plain-HTTP page.
export const randomId = () =>
  crypto.getRandomValues(new BigUint64Array(2)).reduce((id, part) => id + part.toString(36), "r");
