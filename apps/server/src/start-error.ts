/** A mistake in how the command was run. The operator is shown its message, without a stack. */
export class StartError extends Error {}
