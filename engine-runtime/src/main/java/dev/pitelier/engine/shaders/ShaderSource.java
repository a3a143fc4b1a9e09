package dev.pitelier.engine.shaders;

import dev.pitelier.engine.schema.Property;
import dev.pitelier.vm.numeric.FloatText;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A {@code .glsl} file, read as far as the engine and the inspector need: its uniforms and their defaults.
 *
 * @param code the text with comments and defaults blanked out, since GLSL ES allows no default. Lines keep their numbers
 * @param uniforms each as a property that a node can hold, named {@link #PREFIX} and then as in the file
 */
public record ShaderSource(String code, List<Property> uniforms) {
    /** What a uniform's key in a scene starts with. */
    public static final String PREFIX = "uniform_";

    private static final String KEYWORD = "uniform";

    /** Reads any text. What it cannot make sense of is left for the device's compiler to report. */
    public static ShaderSource parse(String file) {
        // Code that is pasted from a web page often has no-break spaces.
        String text = file.replace("\r\n", "\n").replace('\r', '\n').replace('\u00A0', ' ');
        char[] code = text.toCharArray();
        blankWhatIsNotCode(text, code);
        String plain = new String(code);
        List<Property> uniforms = new ArrayList<>();
        for (int at = plain.indexOf(KEYWORD); at >= 0; at = plain.indexOf(KEYWORD, at + 1)) {
            int after = at + KEYWORD.length();
            int end = plain.indexOf(';', after);
            if (end > after && (at == 0 || !isWordPart(code[at - 1])) && !isWordPart(code[after])) {
                readDeclaration(plain, code, after, end, uniforms);
                at = end;
            } else if (end < 0) {
                break;
            }
        }
        return new ShaderSource(new String(code), List.copyOf(uniforms));
    }

    /** The uniform with this name, as the file spells it. */
    public @Nullable Property uniform(String name) {
        for (Property uniform : uniforms) {
            if (uniform.name().equals(PREFIX + name)) {
                return uniform;
            }
        }
        return null;
    }

    /** Comments may hold letters that drivers refuse, and the platform supplies the version. */
    private static void blankWhatIsNotCode(String text, char[] code) {
        for (int at = 0; at < code.length; at++) {
            int end = at;
            if (text.startsWith("//", at) || text.startsWith("#version", at)) {
                end = text.indexOf('\n', at);
            } else if (text.startsWith("/*", at)) {
                end = text.indexOf("*/", at + 2);
                end = end < 0 ? end : end + 2;
            } else if (code[at] == '\uFEFF') {
                end = at + 1;
            }
            end = end < 0 ? code.length : end;
            blank(code, at, end);
            at = Math.max(at, end - 1);
        }
    }

    private static void readDeclaration(String plain, char[] code, int from, int end, List<Property> uniforms) {
        String type = "";
        int start = from;
        int depth = 0;
        int equals = -1;
        for (int at = from; at <= end; at++) {
            char c = plain.charAt(at);
            depth += c == '(' ? 1 : c == ')' ? -1 : 0;
            equals = c == '=' && equals < 0 ? at : equals;
            if (at == end || (c == ',' && depth == 0)) {
                List<String> words = words(plain.substring(start, equals < 0 ? at : equals));
                type = start == from && words.size() >= 2 ? words.get(words.size() - 2) : type;
                List<Double> numbers = equals < 0 ? List.of() : numbers(plain.substring(equals + 1, at));
                Property uniform = words.isEmpty() || numbers == null
                        ? null
                        : property(type, PREFIX + words.get(words.size() - 1), numbers);
                if (uniform != null) {
                    uniforms.add(uniform.describedAs("A uniform of the shader."));
                    blank(code, equals < 0 ? at : equals, at);
                }
                start = at + 1;
                equals = -1;
            }
        }
    }

    private static @Nullable Property property(String type, String name, List<Double> numbers) {
        double first = component(numbers, 0);
        return switch (type) {
            case "float" -> Property.number(name, first);
            case "int" -> Property.integer(name, (long) first);
            case "bool" -> Property.bool(name, first != 0);
            case "vec2" -> Property.vector(name, first, component(numbers, 1));
            case "vec3" -> Property.color(name, color(numbers) | 0xff);
            case "vec4" -> Property.color(name, color(numbers));
            default -> null;
        };
    }

    /** One number fills a whole vector, as in {@code vec4(1.0)}. */
    private static double component(List<Double> numbers, int index) {
        return numbers.isEmpty() ? 0 : numbers.get(Math.min(index, numbers.size() - 1));
    }

    private static int color(List<Double> numbers) {
        int rgba = 0;
        for (int i = 0; i < 4; i++) {
            rgba = (rgba << 8) | (int) (Math.max(0, Math.min(1, component(numbers, i))) * 255 + 0.5);
        }
        return rgba;
    }

    /** The numbers of a default such as {@code vec2(1.0, -0.5)}; null when it is more than literals. */
    private static @Nullable List<Double> numbers(String text) {
        List<Double> numbers = new ArrayList<>();
        for (String word : words(text.replace('(', ' ').replace(')', ' ').replace(',', ' '))) {
            if (word.equals("true") || word.equals("false")) {
                numbers.add(word.equals("true") ? 1.0 : 0.0);
            } else if (!word.startsWith("vec")) {
                double number = number(word);
                if (!Double.isFinite(number)) {
                    return null;
                }
                numbers.add(number);
            }
        }
        return numbers;
    }

    private static double number(String word) {
        try {
            return FloatText.parse(word.endsWith("f") ? word.substring(0, word.length() - 1) : word);
        } catch (NumberFormatException notALiteral) {
            return Double.NaN;
        }
    }

    private static List<String> words(String text) {
        List<String> words = new ArrayList<>();
        int start = 0;
        for (int at = 0; at <= text.length(); at++) {
            if (at == text.length() || text.charAt(at) <= ' ') {
                if (at > start) {
                    words.add(text.substring(start, at));
                }
                start = at + 1;
            }
        }
        return words;
    }

    private static void blank(char[] code, int from, int to) {
        for (int at = from; at < to; at++) {
            code[at] = code[at] == '\n' ? '\n' : ' ';
        }
    }

    private static boolean isWordPart(char c) {
        return c == '_' || (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
    }
}
