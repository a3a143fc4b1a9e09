package dev.pitelier.server.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.exc.InvalidNullException;

class WireTest {
    private static final String SCENE =
            "{'type':'Submit','edit':{'kind':'Scene','label':'','gesture':'','path':'a.ptscn','edit':";
    private static final String TILES =
            "{'type':'Submit','edit':{'kind':'Tiles','label':'','gesture':'','path':'a.ptmap','edit':";

    private static Incoming read(String json) {
        return Wire.JSON.treeToValue(Wire.JSON.readTree(json.replace('\'', '"')), Incoming.class);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                SCENE + "{'op':'Delete','nodes':null}}} | nodes",
                SCENE + "{'op':'Delete'}}} | nodes",
                SCENE + "{'op':'Duplicate','nodes':['a',null]}}} | nodes",
                SCENE + "{'op':'Batch','edits':[{'op':'Rename','node':'a'}]}}} | name",
                SCENE + "{'op':'SetProperty','node':'a','key':'b'}}} | value",
                SCENE
                        + "{'op':'AddComponent','node':'a','component':{'path':'a.py','className':'','props':{'a':null}}}}} | props",
                SCENE + "null}} | edit",
                TILES + "{'op':'Paint','layer':0}}} | cells",
                "{'type':'Submit','edit':{'kind':'Typing','document':'a','changes':[{'from':0,'to':0}]}} | insert",
                "{'type':'Submit','edit':{'kind':'Stroke','label':'','path':'a.png','patch':{'width':1}}} | runs",
                "{'type':'Locate'} | place"
            })
    void aMessageThatLacksAValueIsNotRead(String json, String field) {
        assertThatExceptionOfType(InvalidNullException.class)
                .isThrownBy(() -> read(json))
                .satisfies(lack ->
                        assertThat(lack.getPropertyName().getSimpleName()).isEqualTo(field));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                SCENE + "{'op':'Move','node':'a','parent':'b'}}}",
                SCENE
                        + "{'op':'AddNode','node':{'id':'','type':'Node','name':'A','props':{},'components':[],'groups':[]}}}}",
                TILES + "{'op':'Paint','layer':0,'cells':[{'column':1,'row':2,'frame':null}]}}}",
                "{'type':'Submit','edit':{'kind':'Sound','label':'','path':'a.wav','settings':'','samples':'AAA='}}",
                "{'type':'Submit','edit':{'kind':'Undo'}}",
                "{'type':'Open','path':'a.py','document':null}",
                "{'type':'Preview','game':true}"
            })
    void whatIsOptionalMayBeLeftOut(String json) {
        assertThat(read(json)).isNotNull();
    }
}
