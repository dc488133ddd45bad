/*
 * A message that arrives as data, from a worker thread or the database, was made by code that this thread may not have run.
 * The build fills this module with the wordings of all such messages, so whoever receives them imports it.
 */
export {};
