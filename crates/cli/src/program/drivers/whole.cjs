// Is loaded before a student's file, so that a long array of moves is printed to its end.

require("node:util").inspect.defaultOptions.maxArrayLength = null;
