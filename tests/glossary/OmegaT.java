// Prints the pairs that OmegaT reads from a glossary, each with its comment.
import java.io.*;
import org.omegat.gui.glossary.*;

public class OmegaT {
    public static void main(String[] arguments) throws Exception {
        var out = new PrintStream(System.out, true, "UTF-8");
        for (var entry : GlossaryReaderTSV.read(new File(arguments[0]), false)) {
            out.println(entry.getSrcText() + "|" + entry.getLocText() + "|" + entry.getCommentText());
        }
    }
}
