package dev.pitelier.compiler.parser;

import dev.pitelier.compiler.parser.Token.Kind;
import dev.pitelier.compiler.syntax.ProblemException;
import dev.pitelier.compiler.syntax.Span;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Recognises the mistakes that beginners, and people who come from other languages, make most. */
final class Mistakes {
    private static final Map<String, String> FOR_PAIRS = Map.ofEntries(
            Map.entry("& &", "Python writes && as: and"),
            Map.entry("| |", "Python writes || as: or"),
            Map.entry("< >", "Python writes \"is not equal to\" as !=."),
            Map.entry("= >", "Write >= for \"at least\". A short function is written: lambda x: x + 1"),
            Map.entry("= <", "Write <= for \"at most\"."),
            Map.entry("= !", "Write != for \"is not equal to\", and not x for the opposite of x."),
            Map.entry("== =", "Python compares with ==, two signs."),
            Map.entry("!= =", "Python compares with !=."),
            Map.entry("/ *", "A comment starts with #."),
            Map.entry("else if", "Python writes \"else if\" as: elif"));

    private static final Map<String, String> FOR_TOKENS = Map.ofEntries(
            Map.entry("!", "Python writes ! as: not"),
            Map.entry("//", "A comment starts with #."),
            Map.entry("?", "A choice is written: a if condition else b"),
            Map.entry("$", "A name is made of letters, digits and _. To reach a node, use self.get_node(\"Name\")."),
            Map.entry("`", "Text stands between \" or ' quotes."),
            Map.entry("{", "A block starts with : and is marked by indentation, not by braces."),
            Map.entry("=", "= stores a value in a variable. To compare two values, use ==."),
            Map.entry("elif", "elif must line up with its if, straight after that block."),
            Map.entry("else", "else must line up with its if, for, while or try, straight after that block."),
            Map.entry("except", "except must line up with its try, straight after that block."),
            Map.entry("finally", "finally must line up with its try, straight after that block."));

    private static final Map<String, String> FOR_FOREIGN_WORDS = Map.ofEntries(
            Map.entry("func", "A function starts with def."),
            Map.entry("function", "A function starts with def."),
            Map.entry("fn", "A function starts with def."),
            Map.entry("void", "A function starts with def."),
            Map.entry("elseif", "Python spells it elif."),
            Map.entry("elsif", "Python spells it elif."),
            Map.entry("catch", "Python spells it except."),
            Map.entry("throw", "Python spells it raise."),
            Map.entry("switch", "Use match and case, or if and elif."),
            Map.entry("foreach", "Write: for item in items:"),
            Map.entry("extends", "Write: class Player(pite.Node2D):"),
            Map.entry("new", "Leave out new: calling a class makes an object."));

    private static final Set<String> DECLARATIONS = Set.of("var", "let", "const", "local", "int", "float", "bool");

    private Mistakes() {}

    static boolean isCurlyQuote(int c) {
        return (c >= 0x2018 && c <= 0x201f) || c == 0xab || c == 0xbb || c == 0xb4 || c == 0x2032 || c == 0x2033;
    }

    static ProblemException strayCharacter(int c, Span span) {
        if (c == 0) {
            return ProblemException.syntax(
                    span, "source code cannot contain null bytes", "Save the file again as plain text, in UTF-8.");
        }
        int type = Character.getType(c);
        if (Character.isSpaceChar(c)
                || type == Character.CONTROL
                || type == Character.FORMAT
                || type == Character.SURROGATE) {
            return ProblemException.syntax(
                    span,
                    "invalid non-printable character U+%04X".formatted(c),
                    "An invisible character stands here, probably from pasting. Delete it, and type this part again.");
        }
        String message = "invalid character '%s' (U+%04X)".formatted(Character.toString(c), c);
        return ProblemException.syntax(span, message, fixForCharacter(c));
    }

    private static String fixForCharacter(int c) {
        if (isCurlyQuote(c)) {
            return "This is a curly quote, probably pasted from a document. Type a straight \" or ' instead.";
        }
        String plain = switch (c) {
            case 0x2010, 0x2011, 0x2012, 0x2013, 0x2014, 0x2212 -> "-";
            case 0xd7 -> "*";
            case 0xf7 -> "/";
            case 0x2260 -> "!=";
            case 0x2264 -> "<=";
            case 0x2265 -> ">=";
            case 0x2026 -> "...";
            // The full-width forms of East Asian keyboards follow ASCII's order.
            default -> c >= 0xff01 && c <= 0xff5e ? Character.toString(c - 0xfee0) : null;
        };
        return plain != null ? "Type a plain " + plain + " instead." : "It can stand only in a string or a comment.";
    }

    /** What to tell someone whose line stops making sense at {@code token}. */
    static String fixFor(Token beforePrevious, Token previous, Token token) {
        String fix = FOR_PAIRS.get(previous.text() + " " + token.text());
        if (fix == null || !token.is(token.text())) {
            fix = previous.kind() == Kind.NAME && token.kind() != Kind.NEWLINE ? afterWord(previous.text()) : null;
        }
        if (fix != null) {
            return fix;
        }
        if ((previous.is("+") || previous.is("-")) && beforePrevious.is(previous.text())) {
            return "Python has no %1$s%1$s. Write: x %1$s= 1".formatted(previous.text());
        }
        if (token.is(token.text()) && FOR_TOKENS.containsKey(token.text())) {
            return FOR_TOKENS.get(token.text());
        }
        return switch (token.kind()) {
            case NEWLINE, END -> "The line ends too early. Finish it, or put brackets round what runs over lines.";
            case KEYWORD -> "'" + token.text() + "' is a word of Python's own. It cannot stand here or be a name.";
            case NAME, NUMBER, STRING, BYTES, FSTRING_START ->
                "Something is missing before this: an operator, a comma, a dot or a quote. Names cannot hold spaces.";
            default -> "Check the brackets, commas and operators just before this.";
        };
    }

    private static @Nullable String afterWord(String word) {
        if (DECLARATIONS.contains(word)) {
            return "Leave out " + word + ": a variable is made by giving it a value, as in x = 1.";
        }
        String lower = word.toLowerCase(Locale.ROOT);
        return Lexer.KEYWORDS.contains(lower) ? "Write " + lower + " in small letters." : FOR_FOREIGN_WORDS.get(word);
    }
}
