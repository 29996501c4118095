// Prints what Lucene makes of an export: `synonyms FILE`, or `kuromoji FILE TEXT_FILE`.
import java.io.*;
import java.nio.file.*;
import org.apache.lucene.analysis.core.KeywordAnalyzer;
import org.apache.lucene.analysis.ja.JapaneseTokenizer;
import org.apache.lucene.analysis.ja.dict.UserDictionary;
import org.apache.lucene.analysis.synonym.SolrSynonymParser;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.util.CharsRef;

public class Consumer {
    public static void main(String[] arguments) throws Exception {
        var out = new PrintStream(System.out, true, "UTF-8");
        var file = Files.newBufferedReader(Path.of(arguments[1]));
        if (arguments[0].equals("synonyms")) {
            new SolrSynonymParser(true, true, new KeywordAnalyzer()) {
                @Override
                public void add(CharsRef from, CharsRef to, boolean keepsOriginal) {
                    out.println(from + "\t" + to);
                }
            }.parse(file);
            return;
        }
        var tokenizer =
            new JapaneseTokenizer(UserDictionary.open(file), true, JapaneseTokenizer.Mode.SEARCH);
        tokenizer.setReader(Files.newBufferedReader(Path.of(arguments[2])));
        var token = tokenizer.addAttribute(CharTermAttribute.class);
        tokenizer.reset();
        while (tokenizer.incrementToken()) {
            out.println(token);
        }
    }
}
