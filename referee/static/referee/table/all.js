// @ts-check
// The only script of a server's table page: what every page runs, and then the table.
import "../../site/double-tap.js";
import "../../site/site.js";
import "../../offline/register.js";
import "./referee.js";
