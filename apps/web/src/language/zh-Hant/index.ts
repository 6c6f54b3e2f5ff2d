export const zhHant = {};
