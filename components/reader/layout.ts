// In CSS pixels. The picture that stands in for the first page is laid out by the same two.
export const GUTTER = 8;
export const WIDEST_PAGE = 1000;
