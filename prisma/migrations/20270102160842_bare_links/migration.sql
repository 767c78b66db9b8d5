-- A paper that is only a link may now be looked up. One at a site that is not known asks nobody.
UPDATE "Paper" SET "lookUpAt" = "createdAt"
WHERE "titleKey" IS NULL AND "lookUpAt" IS NULL AND url IS NOT NULL
  AND doi IS NULL AND "arxivId" IS NULL AND pmid IS NULL;
