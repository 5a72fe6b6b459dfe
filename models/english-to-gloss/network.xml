<?xml version="1.0"?>
<net name="onnx_Frontend_IR" version="11">
	<layers>
		<layer id="0" name="features" type="Parameter" version="opset1">
			<data shape="1,?,3" element_type="i64" />
			<output>
				<port id="0" precision="I64" names="features">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1" name="sources.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128" offset="0" size="256" />
			<output>
				<port id="0" precision="FP16" names="sources.bias">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="2" name="sources.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="3" name="encoder.words.learned.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="3001, 160" offset="256" size="960320" />
			<output>
				<port id="0" precision="FP16" names="encoder.words.learned.weight">
					<dim>3001</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="4" name="encoder.words.learned.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>3001</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>3001</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="5" name="/encoder/words/Constant_1" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="960576" size="8" />
			<output>
				<port id="0" precision="I64" names="/encoder/words/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="6" name="Constant_15" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="960584" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="7" name="/encoder/Constant_1" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="960592" size="8" />
			<output>
				<port id="0" precision="I64" names="/encoder/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="8" name="Constant_4" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="960600" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="9" name="/encoder/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/encoder/Gather_output_0">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="10" name="Maximum_16" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="11" name="/encoder/words/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/encoder/words/Clip_output_0">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="12" name="Constant_19" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="960592" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="13" name="/encoder/words/learned/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>3001</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="/encoder/words/learned/Gather_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="14" name="encoder.words.vectors.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="20004, 64" offset="960608" size="2560512" />
			<output>
				<port id="0" precision="FP16" names="encoder.words.vectors.weight">
					<dim>20004</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="15" name="encoder.words.vectors.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>20004</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>20004</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="16" name="Constant_7" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="960592" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="17" name="/encoder/words/vectors/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>20004</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="/encoder/words/vectors/Gather_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="18" name="/encoder/words/Constant" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3521120" size="4" />
			<output>
				<port id="0" precision="FP32" names="/encoder/words/Constant_output_0" />
			</output>
		</layer>
		<layer id="19" name="/encoder/words/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/words/Mul_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="20" name="onnx::MatMul_579_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="64, 160" offset="3521124" size="20480" />
			<output>
				<port id="0" precision="FP16" names="onnx::MatMul_579">
					<dim>64</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="21" name="onnx::MatMul_579" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>64</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="22" name="/encoder/words/project/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/words/project/MatMul_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="23" name="/encoder/words/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/words/Add_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="24" name="encoder.endings.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1024, 160" offset="3541604" size="327680" />
			<output>
				<port id="0" precision="FP16" names="encoder.endings.weight">
					<dim>1024</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="25" name="encoder.endings.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1024</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1024</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="26" name="/encoder/words/Constant_2" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="3869288" size="8" />
			<output>
				<port id="0" precision="I64" names="/encoder/words/Constant_2_output_0" />
			</output>
		</layer>
		<layer id="27" name="Constant_23" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="960600" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="28" name="/encoder/Gather_1" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/encoder/Gather_1_output_0">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="29" name="Constant_26" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="960592" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="30" name="/encoder/endings/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1024</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="/encoder/endings/Gather_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="31" name="/encoder/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/Add_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="32" name="encoder.styles.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="4, 160" offset="3869296" size="1280" />
			<output>
				<port id="0" precision="FP16" names="encoder.styles.weight">
					<dim>4</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="33" name="encoder.styles.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>4</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="34" name="/encoder/Constant" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="960600" size="8" />
			<output>
				<port id="0" precision="I64" names="/encoder/Constant_output_0" />
			</output>
		</layer>
		<layer id="35" name="Constant_29" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="960600" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="36" name="/encoder/Gather_2" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/encoder/Gather_2_output_0">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="37" name="Constant_32" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="960592" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="38" name="/encoder/styles/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="/encoder/styles/Gather_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="39" name="/encoder/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/Add_1_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="40" name="Constant_80" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="3870576" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="41" name="Constant_79" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="960592" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="42" name="Constant_78" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="3869288" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="43" name="Range_81" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="44" name="MVN_82" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="45" name="encoder.attention.0.norm.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="160" offset="3870584" size="320" />
			<output>
				<port id="0" precision="FP16" names="encoder.attention.0.norm.weight">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="46" name="encoder.attention.0.norm.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="47" name="Multiply_90" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="48" name="encoder.attention.0.norm.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="160" offset="3870904" size="320" />
			<output>
				<port id="0" precision="FP16" names="encoder.attention.0.norm.bias">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="49" name="encoder.attention.0.norm.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="50" name="/encoder/attention.0/norm/LayerNormalization" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.0/norm/LayerNormalization_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="51" name="onnx::MatMul_584_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="160, 160" offset="3871224" size="51200" />
			<output>
				<port id="0" precision="FP16" names="onnx::MatMul_584">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="52" name="onnx::MatMul_584" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="53" name="/encoder/attention.0/query/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.0/query/MatMul_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="54" name="/encoder/attention.0/Shape" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/encoder/attention.0/Shape_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="55" name="/encoder/attention.0/Constant" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="960592" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/encoder/attention.0/Constant_output_0" />
			</output>
		</layer>
		<layer id="56" name="Constant_96" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="960592" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="57" name="/encoder/attention.0/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/encoder/attention.0/Gather_output_0" />
			</output>
		</layer>
		<layer id="58" name="Constant_189" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="960592" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_140">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="59" name="/encoder/attention.0/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/encoder/attention.0/Unsqueeze_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="60" name="/encoder/attention.0/Constant_1" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3870576" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/encoder/attention.0/Constant_1_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="61" name="/encoder/attention.0/Constant_2" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3922424" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/encoder/attention.0/Constant_2_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="62" name="/encoder/attention.0/Constant_3" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3922432" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/encoder/attention.0/Constant_3_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="63" name="/encoder/attention.0/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I64" names="/encoder/attention.0/Concat_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="64" name="/encoder/attention.0/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.0/Reshape_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="65" name="Constant_105" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="3922440" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="66" name="/encoder/attention.0/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.0/Transpose_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="67" name="onnx::MatMul_588_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="160, 160" offset="3922472" size="51200" />
			<output>
				<port id="0" precision="FP16" names="onnx::MatMul_588">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="68" name="onnx::MatMul_588" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="69" name="/encoder/attention.0/key/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.0/key/MatMul_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="70" name="/encoder/attention.0/Shape_1" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/encoder/attention.0/Shape_1_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="71" name="/encoder/attention.0/Constant_4" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="960592" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/encoder/attention.0/Constant_4_output_0" />
			</output>
		</layer>
		<layer id="72" name="Constant_111" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="960592" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="73" name="/encoder/attention.0/Gather_1" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/encoder/attention.0/Gather_1_output_0" />
			</output>
		</layer>
		<layer id="74" name="Constant_201" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="960592" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_156">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="75" name="/encoder/attention.0/Unsqueeze_1" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/encoder/attention.0/Unsqueeze_1_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="76" name="/encoder/attention.0/Constant_5" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3870576" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/encoder/attention.0/Constant_5_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="77" name="/encoder/attention.0/Constant_6" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3922424" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/encoder/attention.0/Constant_6_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="78" name="/encoder/attention.0/Constant_7" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3922432" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/encoder/attention.0/Constant_7_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="79" name="/encoder/attention.0/Concat_1" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I64" names="/encoder/attention.0/Concat_1_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="80" name="/encoder/attention.0/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.0/Reshape_1_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="81" name="Constant_135" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="3973672" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="82" name="/encoder/attention.0/Transpose_2" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.0/Transpose_2_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>40</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="83" name="/encoder/attention.0/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>40</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.0/MatMul_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="84" name="/encoder/attention.0/Constant_12" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3973704" size="4" />
			<output>
				<port id="0" precision="FP32" names="/encoder/attention.0/Constant_12_output_0" />
			</output>
		</layer>
		<layer id="85" name="/encoder/attention.0/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.0/Mul_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="86" name="encoder.distances.table.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="25, 4" offset="3973708" size="200" />
			<output>
				<port id="0" precision="FP16" names="encoder.distances.table.weight">
					<dim>25</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="87" name="encoder.distances.table.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>25</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>25</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="88" name="/encoder/distances/Constant_4" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="3973912" size="8" />
			<output>
				<port id="0" precision="I64" names="/encoder/distances/Constant_4_output_0" />
			</output>
		</layer>
		<layer id="89" name="/encoder/distances/Constant_3" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="3973920" size="8" />
			<output>
				<port id="0" precision="I64" names="/encoder/distances/Constant_3_output_0" />
			</output>
		</layer>
		<layer id="90" name="/encoder/distances/Constant" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="960592" size="8" />
			<output>
				<port id="0" precision="I64" names="/encoder/distances/Constant_output_0" />
			</output>
		</layer>
		<layer id="91" name="/encoder/Shape" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/encoder/Shape_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="92" name="/encoder/Constant_2" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="3869288" size="8" />
			<output>
				<port id="0" precision="I64" names="/encoder/Constant_2_output_0" />
			</output>
		</layer>
		<layer id="93" name="Constant_37" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="960592" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="94" name="/encoder/Gather_3" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/encoder/Gather_3_output_0" />
			</output>
		</layer>
		<layer id="95" name="/encoder/distances/Cast" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="I64" names="/encoder/distances/Cast_output_0" />
			</output>
		</layer>
		<layer id="96" name="/encoder/distances/Constant_1" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="3869288" size="8" />
			<output>
				<port id="0" precision="I64" names="/encoder/distances/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="97" name="/encoder/distances/Range" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/encoder/distances/Range_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="98" name="/encoder/distances/Constant_2" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3869288" size="8" />
			<output>
				<port id="0" precision="I64" names="/encoder/distances/Constant_2_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="99" name="/encoder/distances/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/encoder/distances/Unsqueeze_output_0">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="100" name="/encoder/distances/Sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/encoder/distances/Sub_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="101" name="Maximum_53" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="102" name="/encoder/distances/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/encoder/distances/Clip_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="103" name="/encoder/distances/Constant_5" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="3973912" size="8" />
			<output>
				<port id="0" precision="I64" names="/encoder/distances/Constant_5_output_0" />
			</output>
		</layer>
		<layer id="104" name="/encoder/distances/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="/encoder/distances/Add_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="105" name="Constant_58" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="960592" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="106" name="/encoder/distances/table/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>25</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="/encoder/distances/table/Gather_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="107" name="Constant_60" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="3973928" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="108" name="/encoder/distances/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/distances/Transpose_output_0">
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="109" name="/encoder/distances/Constant_6_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="" offset="3973952" size="2" />
			<output>
				<port id="0" precision="FP16" names="/encoder/distances/Constant_6_output_0" />
			</output>
		</layer>
		<layer id="110" name="/encoder/distances/Constant_6" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="111" name="/encoder/distances/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/distances/Mul_output_0">
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="112" name="/encoder/Constant_3" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3869288" size="8" />
			<output>
				<port id="0" precision="I64" names="/encoder/Constant_3_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="113" name="/encoder/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/encoder/Unsqueeze_output_0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="114" name="/encoder/Constant_4" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="960600" size="8" />
			<output>
				<port id="0" precision="I64" names="/encoder/Constant_4_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="115" name="/encoder/Unsqueeze_1" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/encoder/Unsqueeze_1_output_0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="116" name="Constant_68" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="3922424" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="117" name="/encoder/Gather_4" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/encoder/Gather_4_output_0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="118" name="/encoder/Constant_5" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="960592" size="8" />
			<output>
				<port id="0" precision="I64" names="/encoder/Constant_5_output_0" />
			</output>
		</layer>
		<layer id="119" name="/encoder/Equal" type="Equal" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="BOOL" names="/encoder/Equal_output_0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="120" name="/encoder/Cast" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="BOOL">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/encoder/Cast_output_0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="121" name="/encoder/Constant_6_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="" offset="3973954" size="2" />
			<output>
				<port id="0" precision="FP16" names="/encoder/Constant_6_output_0" />
			</output>
		</layer>
		<layer id="122" name="/encoder/Constant_6" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="123" name="/encoder/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/Mul_output_0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="124" name="/encoder/Add_2" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/Add_2_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="125" name="/encoder/attention.0/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.0/Add_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="126" name="/encoder/attention.0/Softmax" type="SoftMax" version="opset8">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/encoder/attention.0/Softmax_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="127" name="onnx::MatMul_592_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="160, 160" offset="3973956" size="51200" />
			<output>
				<port id="0" precision="FP16" names="onnx::MatMul_592">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="128" name="onnx::MatMul_592" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="129" name="/encoder/attention.0/value/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.0/value/MatMul_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="130" name="/encoder/attention.0/Shape_2" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/encoder/attention.0/Shape_2_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="131" name="/encoder/attention.0/Constant_8" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="960592" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/encoder/attention.0/Constant_8_output_0" />
			</output>
		</layer>
		<layer id="132" name="Constant_124" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="960592" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="133" name="/encoder/attention.0/Gather_2" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/encoder/attention.0/Gather_2_output_0" />
			</output>
		</layer>
		<layer id="134" name="Constant_212" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="960592" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_171">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="135" name="/encoder/attention.0/Unsqueeze_2" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/encoder/attention.0/Unsqueeze_2_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="136" name="/encoder/attention.0/Constant_9" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3870576" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/encoder/attention.0/Constant_9_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="137" name="/encoder/attention.0/Constant_10" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3922424" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/encoder/attention.0/Constant_10_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="138" name="/encoder/attention.0/Constant_11" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3922432" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/encoder/attention.0/Constant_11_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="139" name="/encoder/attention.0/Concat_2" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I64" names="/encoder/attention.0/Concat_2_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="140" name="/encoder/attention.0/Reshape_2" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.0/Reshape_2_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="141" name="Constant_133" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="3922440" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="142" name="/encoder/attention.0/Transpose_1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.0/Transpose_1_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="143" name="/encoder/attention.0/MatMul_1" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.0/MatMul_1_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="144" name="Constant_143" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="3922440" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="145" name="/encoder/attention.0/Transpose_3" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.0/Transpose_3_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="146" name="/encoder/attention.0/Shape_3" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/encoder/attention.0/Shape_3_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="147" name="/encoder/attention.0/Constant_14" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="960592" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/encoder/attention.0/Constant_14_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="148" name="/encoder/attention.0/Constant_15" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="960600" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/encoder/attention.0/Constant_15_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="149" name="Constant_149" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3869288" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="150" name="ShapeOf_150" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="151" name="Broadcast_151" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="152" name="/encoder/attention.0/Constant_13" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="960592" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/encoder/attention.0/Constant_13_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="153" name="/encoder/attention.0/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="/encoder/attention.0/Slice_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="154" name="/encoder/attention.0/Constant_16" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3870576" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/encoder/attention.0/Constant_16_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="155" name="/encoder/attention.0/Concat_3" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/encoder/attention.0/Concat_3_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="156" name="/encoder/attention.0/Reshape_3" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.0/Reshape_3_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="157" name="onnx::MatMul_596_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="160, 160" offset="4025156" size="51200" />
			<output>
				<port id="0" precision="FP16" names="onnx::MatMul_596">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="158" name="onnx::MatMul_596" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="159" name="/encoder/attention.0/out/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.0/out/MatMul_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="160" name="/encoder/attention.0/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.0/Add_1_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="161" name="encoder.feed_forward.0.down.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="160" offset="4076356" size="320" />
			<output>
				<port id="0" precision="FP16" names="encoder.feed_forward.0.down.bias">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="162" name="encoder.feed_forward.0.down.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="163" name="encoder.feed_forward.0.up.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="416" offset="4076676" size="832" />
			<output>
				<port id="0" precision="FP16" names="encoder.feed_forward.0.up.bias">
					<dim>416</dim>
				</port>
			</output>
		</layer>
		<layer id="164" name="encoder.feed_forward.0.up.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>416</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>416</dim>
				</port>
			</output>
		</layer>
		<layer id="165" name="Constant_166" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="3870576" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="166" name="Constant_165" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="960592" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="167" name="Constant_164" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="3869288" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="168" name="Range_167" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="169" name="MVN_168" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="170" name="encoder.feed_forward.0.norm.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="160" offset="4077508" size="320" />
			<output>
				<port id="0" precision="FP16" names="encoder.feed_forward.0.norm.weight">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="171" name="encoder.feed_forward.0.norm.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="172" name="Multiply_176" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="173" name="encoder.feed_forward.0.norm.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="160" offset="4077828" size="320" />
			<output>
				<port id="0" precision="FP16" names="encoder.feed_forward.0.norm.bias">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="174" name="encoder.feed_forward.0.norm.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="175" name="/encoder/feed_forward.0/norm/LayerNormalization" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/feed_forward.0/norm/LayerNormalization_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="176" name="onnx::MatMul_597_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="160, 416" offset="4078148" size="133120" />
			<output>
				<port id="0" precision="FP16" names="onnx::MatMul_597">
					<dim>160</dim>
					<dim>416</dim>
				</port>
			</output>
		</layer>
		<layer id="177" name="onnx::MatMul_597" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>160</dim>
					<dim>416</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>160</dim>
					<dim>416</dim>
				</port>
			</output>
		</layer>
		<layer id="178" name="/encoder/feed_forward.0/up/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>160</dim>
					<dim>416</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/feed_forward.0/up/MatMul_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>416</dim>
				</port>
			</output>
		</layer>
		<layer id="179" name="/encoder/feed_forward.0/up/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>416</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>416</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/feed_forward.0/up/Add_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>416</dim>
				</port>
			</output>
		</layer>
		<layer id="180" name="/encoder/feed_forward.0/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>416</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/encoder/feed_forward.0/Relu_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>416</dim>
				</port>
			</output>
		</layer>
		<layer id="181" name="onnx::MatMul_598_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="416, 160" offset="4211268" size="133120" />
			<output>
				<port id="0" precision="FP16" names="onnx::MatMul_598">
					<dim>416</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="182" name="onnx::MatMul_598" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>416</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>416</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="183" name="/encoder/feed_forward.0/down/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>416</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>416</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/feed_forward.0/down/MatMul_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="184" name="/encoder/feed_forward.0/down/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/feed_forward.0/down/Add_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="185" name="/encoder/feed_forward.0/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/feed_forward.0/Add_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="186" name="Constant_192" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="3870576" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="187" name="Constant_191" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="960592" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="188" name="Constant_190" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="3869288" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="189" name="Range_193" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="190" name="MVN_194" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="191" name="encoder.attention.1.norm.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="160" offset="4344388" size="320" />
			<output>
				<port id="0" precision="FP16" names="encoder.attention.1.norm.weight">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="192" name="encoder.attention.1.norm.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="193" name="Multiply_202" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="194" name="encoder.attention.1.norm.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="160" offset="4344708" size="320" />
			<output>
				<port id="0" precision="FP16" names="encoder.attention.1.norm.bias">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="195" name="encoder.attention.1.norm.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="196" name="/encoder/attention.1/norm/LayerNormalization" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.1/norm/LayerNormalization_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="197" name="onnx::MatMul_599_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="160, 160" offset="4345028" size="51200" />
			<output>
				<port id="0" precision="FP16" names="onnx::MatMul_599">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="198" name="onnx::MatMul_599" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="199" name="/encoder/attention.1/query/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.1/query/MatMul_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="200" name="/encoder/attention.1/Shape" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/encoder/attention.1/Shape_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="201" name="/encoder/attention.1/Constant" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="960592" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/encoder/attention.1/Constant_output_0" />
			</output>
		</layer>
		<layer id="202" name="Constant_208" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="960592" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="203" name="/encoder/attention.1/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/encoder/attention.1/Gather_output_0" />
			</output>
		</layer>
		<layer id="204" name="Constant_250" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="960592" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_216">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="205" name="/encoder/attention.1/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/encoder/attention.1/Unsqueeze_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="206" name="/encoder/attention.1/Constant_1" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3870576" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/encoder/attention.1/Constant_1_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="207" name="/encoder/attention.1/Constant_2" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3922424" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/encoder/attention.1/Constant_2_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="208" name="/encoder/attention.1/Constant_3" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3922432" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/encoder/attention.1/Constant_3_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="209" name="/encoder/attention.1/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I64" names="/encoder/attention.1/Concat_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="210" name="/encoder/attention.1/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.1/Reshape_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="211" name="Constant_217" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="3922440" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="212" name="/encoder/attention.1/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.1/Transpose_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="213" name="onnx::MatMul_603_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="160, 160" offset="4396228" size="51200" />
			<output>
				<port id="0" precision="FP16" names="onnx::MatMul_603">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="214" name="onnx::MatMul_603" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="215" name="/encoder/attention.1/key/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.1/key/MatMul_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="216" name="/encoder/attention.1/Shape_1" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/encoder/attention.1/Shape_1_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="217" name="/encoder/attention.1/Constant_4" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="960592" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/encoder/attention.1/Constant_4_output_0" />
			</output>
		</layer>
		<layer id="218" name="Constant_223" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="960592" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="219" name="/encoder/attention.1/Gather_1" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/encoder/attention.1/Gather_1_output_0" />
			</output>
		</layer>
		<layer id="220" name="Constant_262" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="960592" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_232">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="221" name="/encoder/attention.1/Unsqueeze_1" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/encoder/attention.1/Unsqueeze_1_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="222" name="/encoder/attention.1/Constant_5" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3870576" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/encoder/attention.1/Constant_5_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="223" name="/encoder/attention.1/Constant_6" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3922424" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/encoder/attention.1/Constant_6_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="224" name="/encoder/attention.1/Constant_7" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3922432" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/encoder/attention.1/Constant_7_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="225" name="/encoder/attention.1/Concat_1" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I64" names="/encoder/attention.1/Concat_1_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="226" name="/encoder/attention.1/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.1/Reshape_1_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="227" name="Constant_247" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="3973672" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="228" name="/encoder/attention.1/Transpose_2" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.1/Transpose_2_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>40</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="229" name="/encoder/attention.1/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>40</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.1/MatMul_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="230" name="/encoder/attention.1/Constant_12" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3973704" size="4" />
			<output>
				<port id="0" precision="FP32" names="/encoder/attention.1/Constant_12_output_0" />
			</output>
		</layer>
		<layer id="231" name="/encoder/attention.1/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.1/Mul_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="232" name="/encoder/attention.1/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.1/Add_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="233" name="/encoder/attention.1/Softmax" type="SoftMax" version="opset8">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/encoder/attention.1/Softmax_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="234" name="onnx::MatMul_607_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="160, 160" offset="4447428" size="51200" />
			<output>
				<port id="0" precision="FP16" names="onnx::MatMul_607">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="235" name="onnx::MatMul_607" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="236" name="/encoder/attention.1/value/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.1/value/MatMul_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="237" name="/encoder/attention.1/Shape_2" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/encoder/attention.1/Shape_2_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="238" name="/encoder/attention.1/Constant_8" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="960592" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/encoder/attention.1/Constant_8_output_0" />
			</output>
		</layer>
		<layer id="239" name="Constant_236" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="960592" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="240" name="/encoder/attention.1/Gather_2" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/encoder/attention.1/Gather_2_output_0" />
			</output>
		</layer>
		<layer id="241" name="Constant_273" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="960592" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_247">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="242" name="/encoder/attention.1/Unsqueeze_2" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/encoder/attention.1/Unsqueeze_2_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="243" name="/encoder/attention.1/Constant_9" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3870576" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/encoder/attention.1/Constant_9_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="244" name="/encoder/attention.1/Constant_10" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3922424" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/encoder/attention.1/Constant_10_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="245" name="/encoder/attention.1/Constant_11" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3922432" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/encoder/attention.1/Constant_11_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="246" name="/encoder/attention.1/Concat_2" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I64" names="/encoder/attention.1/Concat_2_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="247" name="/encoder/attention.1/Reshape_2" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.1/Reshape_2_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="248" name="Constant_245" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="3922440" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="249" name="/encoder/attention.1/Transpose_1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.1/Transpose_1_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="250" name="/encoder/attention.1/MatMul_1" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.1/MatMul_1_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="251" name="Constant_255" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="3922440" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="252" name="/encoder/attention.1/Transpose_3" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.1/Transpose_3_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="253" name="/encoder/attention.1/Shape_3" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/encoder/attention.1/Shape_3_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="254" name="/encoder/attention.1/Constant_14" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="960592" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/encoder/attention.1/Constant_14_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="255" name="/encoder/attention.1/Constant_15" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="960600" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/encoder/attention.1/Constant_15_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="256" name="Constant_261" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3869288" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="257" name="ShapeOf_262" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="258" name="Broadcast_263" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="259" name="/encoder/attention.1/Constant_13" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="960592" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/encoder/attention.1/Constant_13_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="260" name="/encoder/attention.1/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="/encoder/attention.1/Slice_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="261" name="/encoder/attention.1/Constant_16" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3870576" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/encoder/attention.1/Constant_16_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="262" name="/encoder/attention.1/Concat_3" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/encoder/attention.1/Concat_3_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="263" name="/encoder/attention.1/Reshape_3" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.1/Reshape_3_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="264" name="onnx::MatMul_611_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="160, 160" offset="4498628" size="51200" />
			<output>
				<port id="0" precision="FP16" names="onnx::MatMul_611">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="265" name="onnx::MatMul_611" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="266" name="/encoder/attention.1/out/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.1/out/MatMul_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="267" name="/encoder/attention.1/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.1/Add_1_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="268" name="encoder.feed_forward.1.down.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="160" offset="4549828" size="320" />
			<output>
				<port id="0" precision="FP16" names="encoder.feed_forward.1.down.bias">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="269" name="encoder.feed_forward.1.down.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="270" name="encoder.feed_forward.1.up.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="416" offset="4550148" size="832" />
			<output>
				<port id="0" precision="FP16" names="encoder.feed_forward.1.up.bias">
					<dim>416</dim>
				</port>
			</output>
		</layer>
		<layer id="271" name="encoder.feed_forward.1.up.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>416</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>416</dim>
				</port>
			</output>
		</layer>
		<layer id="272" name="Constant_278" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="3870576" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="273" name="Constant_277" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="960592" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="274" name="Constant_276" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="3869288" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="275" name="Range_279" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="276" name="MVN_280" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="277" name="encoder.feed_forward.1.norm.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="160" offset="4550980" size="320" />
			<output>
				<port id="0" precision="FP16" names="encoder.feed_forward.1.norm.weight">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="278" name="encoder.feed_forward.1.norm.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="279" name="Multiply_288" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="280" name="encoder.feed_forward.1.norm.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="160" offset="4551300" size="320" />
			<output>
				<port id="0" precision="FP16" names="encoder.feed_forward.1.norm.bias">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="281" name="encoder.feed_forward.1.norm.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="282" name="/encoder/feed_forward.1/norm/LayerNormalization" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/feed_forward.1/norm/LayerNormalization_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="283" name="onnx::MatMul_612_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="160, 416" offset="4551620" size="133120" />
			<output>
				<port id="0" precision="FP16" names="onnx::MatMul_612">
					<dim>160</dim>
					<dim>416</dim>
				</port>
			</output>
		</layer>
		<layer id="284" name="onnx::MatMul_612" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>160</dim>
					<dim>416</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>160</dim>
					<dim>416</dim>
				</port>
			</output>
		</layer>
		<layer id="285" name="/encoder/feed_forward.1/up/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>160</dim>
					<dim>416</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/feed_forward.1/up/MatMul_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>416</dim>
				</port>
			</output>
		</layer>
		<layer id="286" name="/encoder/feed_forward.1/up/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>416</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>416</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/feed_forward.1/up/Add_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>416</dim>
				</port>
			</output>
		</layer>
		<layer id="287" name="/encoder/feed_forward.1/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>416</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/encoder/feed_forward.1/Relu_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>416</dim>
				</port>
			</output>
		</layer>
		<layer id="288" name="onnx::MatMul_613_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="416, 160" offset="4684740" size="133120" />
			<output>
				<port id="0" precision="FP16" names="onnx::MatMul_613">
					<dim>416</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="289" name="onnx::MatMul_613" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>416</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>416</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="290" name="/encoder/feed_forward.1/down/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>416</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>416</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/feed_forward.1/down/MatMul_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="291" name="/encoder/feed_forward.1/down/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/feed_forward.1/down/Add_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="292" name="/encoder/feed_forward.1/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/feed_forward.1/Add_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="293" name="Constant_304" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="3870576" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="294" name="Constant_303" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="960592" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="295" name="Constant_302" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="3869288" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="296" name="Range_305" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="297" name="MVN_306" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="298" name="encoder.attention.2.norm.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="160" offset="4817860" size="320" />
			<output>
				<port id="0" precision="FP16" names="encoder.attention.2.norm.weight">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="299" name="encoder.attention.2.norm.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="300" name="Multiply_314" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="301" name="encoder.attention.2.norm.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="160" offset="4818180" size="320" />
			<output>
				<port id="0" precision="FP16" names="encoder.attention.2.norm.bias">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="302" name="encoder.attention.2.norm.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="303" name="/encoder/attention.2/norm/LayerNormalization" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.2/norm/LayerNormalization_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="304" name="onnx::MatMul_614_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="160, 160" offset="4818500" size="51200" />
			<output>
				<port id="0" precision="FP16" names="onnx::MatMul_614">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="305" name="onnx::MatMul_614" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="306" name="/encoder/attention.2/query/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.2/query/MatMul_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="307" name="/encoder/attention.2/Shape" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/encoder/attention.2/Shape_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="308" name="/encoder/attention.2/Constant" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="960592" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/encoder/attention.2/Constant_output_0" />
			</output>
		</layer>
		<layer id="309" name="Constant_320" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="960592" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="310" name="/encoder/attention.2/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/encoder/attention.2/Gather_output_0" />
			</output>
		</layer>
		<layer id="311" name="Constant_311" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="960592" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_292">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="312" name="/encoder/attention.2/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/encoder/attention.2/Unsqueeze_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="313" name="/encoder/attention.2/Constant_1" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3870576" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/encoder/attention.2/Constant_1_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="314" name="/encoder/attention.2/Constant_2" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3922424" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/encoder/attention.2/Constant_2_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="315" name="/encoder/attention.2/Constant_3" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3922432" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/encoder/attention.2/Constant_3_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="316" name="/encoder/attention.2/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I64" names="/encoder/attention.2/Concat_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="317" name="/encoder/attention.2/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.2/Reshape_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="318" name="Constant_329" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="3922440" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="319" name="/encoder/attention.2/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.2/Transpose_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="320" name="onnx::MatMul_618_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="160, 160" offset="4869700" size="51200" />
			<output>
				<port id="0" precision="FP16" names="onnx::MatMul_618">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="321" name="onnx::MatMul_618" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="322" name="/encoder/attention.2/key/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.2/key/MatMul_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="323" name="/encoder/attention.2/Shape_1" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/encoder/attention.2/Shape_1_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="324" name="/encoder/attention.2/Constant_4" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="960592" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/encoder/attention.2/Constant_4_output_0" />
			</output>
		</layer>
		<layer id="325" name="Constant_335" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="960592" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="326" name="/encoder/attention.2/Gather_1" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/encoder/attention.2/Gather_1_output_0" />
			</output>
		</layer>
		<layer id="327" name="Constant_323" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="960592" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_308">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="328" name="/encoder/attention.2/Unsqueeze_1" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/encoder/attention.2/Unsqueeze_1_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="329" name="/encoder/attention.2/Constant_5" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3870576" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/encoder/attention.2/Constant_5_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="330" name="/encoder/attention.2/Constant_6" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3922424" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/encoder/attention.2/Constant_6_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="331" name="/encoder/attention.2/Constant_7" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3922432" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/encoder/attention.2/Constant_7_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="332" name="/encoder/attention.2/Concat_1" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I64" names="/encoder/attention.2/Concat_1_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="333" name="/encoder/attention.2/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.2/Reshape_1_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="334" name="Constant_359" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="3973672" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="335" name="/encoder/attention.2/Transpose_2" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.2/Transpose_2_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>40</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="336" name="/encoder/attention.2/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>40</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.2/MatMul_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="337" name="/encoder/attention.2/Constant_12" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3973704" size="4" />
			<output>
				<port id="0" precision="FP32" names="/encoder/attention.2/Constant_12_output_0" />
			</output>
		</layer>
		<layer id="338" name="/encoder/attention.2/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.2/Mul_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="339" name="/encoder/attention.2/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.2/Add_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="340" name="/encoder/attention.2/Softmax" type="SoftMax" version="opset8">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/encoder/attention.2/Softmax_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="341" name="onnx::MatMul_622_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="160, 160" offset="4920900" size="51200" />
			<output>
				<port id="0" precision="FP16" names="onnx::MatMul_622">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="342" name="onnx::MatMul_622" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="343" name="/encoder/attention.2/value/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.2/value/MatMul_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="344" name="/encoder/attention.2/Shape_2" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/encoder/attention.2/Shape_2_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="345" name="/encoder/attention.2/Constant_8" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="960592" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/encoder/attention.2/Constant_8_output_0" />
			</output>
		</layer>
		<layer id="346" name="Constant_348" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="960592" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="347" name="/encoder/attention.2/Gather_2" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/encoder/attention.2/Gather_2_output_0" />
			</output>
		</layer>
		<layer id="348" name="Constant_334" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="960592" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_323">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="349" name="/encoder/attention.2/Unsqueeze_2" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/encoder/attention.2/Unsqueeze_2_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="350" name="/encoder/attention.2/Constant_9" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3870576" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/encoder/attention.2/Constant_9_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="351" name="/encoder/attention.2/Constant_10" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3922424" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/encoder/attention.2/Constant_10_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="352" name="/encoder/attention.2/Constant_11" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3922432" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/encoder/attention.2/Constant_11_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="353" name="/encoder/attention.2/Concat_2" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I64" names="/encoder/attention.2/Concat_2_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="354" name="/encoder/attention.2/Reshape_2" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.2/Reshape_2_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="355" name="Constant_357" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="3922440" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="356" name="/encoder/attention.2/Transpose_1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.2/Transpose_1_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="357" name="/encoder/attention.2/MatMul_1" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.2/MatMul_1_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="358" name="Constant_367" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="3922440" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="359" name="/encoder/attention.2/Transpose_3" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.2/Transpose_3_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="360" name="/encoder/attention.2/Shape_3" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/encoder/attention.2/Shape_3_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="361" name="/encoder/attention.2/Constant_14" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="960592" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/encoder/attention.2/Constant_14_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="362" name="/encoder/attention.2/Constant_15" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="960600" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/encoder/attention.2/Constant_15_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="363" name="Constant_373" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3869288" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="364" name="ShapeOf_374" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="365" name="Broadcast_375" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="366" name="/encoder/attention.2/Constant_13" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="960592" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/encoder/attention.2/Constant_13_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="367" name="/encoder/attention.2/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="/encoder/attention.2/Slice_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="368" name="/encoder/attention.2/Constant_16" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3870576" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/encoder/attention.2/Constant_16_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="369" name="/encoder/attention.2/Concat_3" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/encoder/attention.2/Concat_3_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="370" name="/encoder/attention.2/Reshape_3" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.2/Reshape_3_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="371" name="onnx::MatMul_626_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="160, 160" offset="4972100" size="51200" />
			<output>
				<port id="0" precision="FP16" names="onnx::MatMul_626">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="372" name="onnx::MatMul_626" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="373" name="/encoder/attention.2/out/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.2/out/MatMul_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="374" name="/encoder/attention.2/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.2/Add_1_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="375" name="encoder.feed_forward.2.down.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="160" offset="5023300" size="320" />
			<output>
				<port id="0" precision="FP16" names="encoder.feed_forward.2.down.bias">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="376" name="encoder.feed_forward.2.down.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="377" name="encoder.feed_forward.2.up.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="416" offset="5023620" size="832" />
			<output>
				<port id="0" precision="FP16" names="encoder.feed_forward.2.up.bias">
					<dim>416</dim>
				</port>
			</output>
		</layer>
		<layer id="378" name="encoder.feed_forward.2.up.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>416</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>416</dim>
				</port>
			</output>
		</layer>
		<layer id="379" name="Constant_390" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="3870576" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="380" name="Constant_389" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="960592" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="381" name="Constant_388" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="3869288" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="382" name="Range_391" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="383" name="MVN_392" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="384" name="encoder.feed_forward.2.norm.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="160" offset="5024452" size="320" />
			<output>
				<port id="0" precision="FP16" names="encoder.feed_forward.2.norm.weight">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="385" name="encoder.feed_forward.2.norm.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="386" name="Multiply_400" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="387" name="encoder.feed_forward.2.norm.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="160" offset="5024772" size="320" />
			<output>
				<port id="0" precision="FP16" names="encoder.feed_forward.2.norm.bias">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="388" name="encoder.feed_forward.2.norm.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="389" name="/encoder/feed_forward.2/norm/LayerNormalization" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/feed_forward.2/norm/LayerNormalization_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="390" name="onnx::MatMul_627_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="160, 416" offset="5025092" size="133120" />
			<output>
				<port id="0" precision="FP16" names="onnx::MatMul_627">
					<dim>160</dim>
					<dim>416</dim>
				</port>
			</output>
		</layer>
		<layer id="391" name="onnx::MatMul_627" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>160</dim>
					<dim>416</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>160</dim>
					<dim>416</dim>
				</port>
			</output>
		</layer>
		<layer id="392" name="/encoder/feed_forward.2/up/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>160</dim>
					<dim>416</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/feed_forward.2/up/MatMul_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>416</dim>
				</port>
			</output>
		</layer>
		<layer id="393" name="/encoder/feed_forward.2/up/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>416</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>416</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/feed_forward.2/up/Add_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>416</dim>
				</port>
			</output>
		</layer>
		<layer id="394" name="/encoder/feed_forward.2/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>416</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/encoder/feed_forward.2/Relu_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>416</dim>
				</port>
			</output>
		</layer>
		<layer id="395" name="onnx::MatMul_628_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="416, 160" offset="5158212" size="133120" />
			<output>
				<port id="0" precision="FP16" names="onnx::MatMul_628">
					<dim>416</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="396" name="onnx::MatMul_628" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>416</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>416</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="397" name="/encoder/feed_forward.2/down/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>416</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>416</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/feed_forward.2/down/MatMul_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="398" name="/encoder/feed_forward.2/down/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/feed_forward.2/down/Add_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="399" name="/encoder/feed_forward.2/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/feed_forward.2/Add_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="400" name="Constant_416" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="3870576" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="401" name="Constant_415" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="960592" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="402" name="Constant_414" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="3869288" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="403" name="Range_417" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="404" name="MVN_418" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="405" name="encoder.attention.3.norm.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="160" offset="5291332" size="320" />
			<output>
				<port id="0" precision="FP16" names="encoder.attention.3.norm.weight">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="406" name="encoder.attention.3.norm.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="407" name="Multiply_426" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="408" name="encoder.attention.3.norm.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="160" offset="5291652" size="320" />
			<output>
				<port id="0" precision="FP16" names="encoder.attention.3.norm.bias">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="409" name="encoder.attention.3.norm.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="410" name="/encoder/attention.3/norm/LayerNormalization" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.3/norm/LayerNormalization_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="411" name="onnx::MatMul_629_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="160, 160" offset="5291972" size="51200" />
			<output>
				<port id="0" precision="FP16" names="onnx::MatMul_629">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="412" name="onnx::MatMul_629" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="413" name="/encoder/attention.3/query/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.3/query/MatMul_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="414" name="/encoder/attention.3/Shape" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/encoder/attention.3/Shape_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="415" name="/encoder/attention.3/Constant" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="960592" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/encoder/attention.3/Constant_output_0" />
			</output>
		</layer>
		<layer id="416" name="Constant_432" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="960592" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="417" name="/encoder/attention.3/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/encoder/attention.3/Gather_output_0" />
			</output>
		</layer>
		<layer id="418" name="Constant_372" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="960592" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_368">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="419" name="/encoder/attention.3/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/encoder/attention.3/Unsqueeze_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="420" name="/encoder/attention.3/Constant_1" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3870576" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/encoder/attention.3/Constant_1_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="421" name="/encoder/attention.3/Constant_2" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3922424" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/encoder/attention.3/Constant_2_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="422" name="/encoder/attention.3/Constant_3" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3922432" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/encoder/attention.3/Constant_3_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="423" name="/encoder/attention.3/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I64" names="/encoder/attention.3/Concat_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="424" name="/encoder/attention.3/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.3/Reshape_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="425" name="Constant_441" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="3922440" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="426" name="/encoder/attention.3/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.3/Transpose_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="427" name="onnx::MatMul_633_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="160, 160" offset="5343172" size="51200" />
			<output>
				<port id="0" precision="FP16" names="onnx::MatMul_633">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="428" name="onnx::MatMul_633" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="429" name="/encoder/attention.3/key/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.3/key/MatMul_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="430" name="/encoder/attention.3/Shape_1" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/encoder/attention.3/Shape_1_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="431" name="/encoder/attention.3/Constant_4" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="960592" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/encoder/attention.3/Constant_4_output_0" />
			</output>
		</layer>
		<layer id="432" name="Constant_447" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="960592" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="433" name="/encoder/attention.3/Gather_1" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/encoder/attention.3/Gather_1_output_0" />
			</output>
		</layer>
		<layer id="434" name="Constant_384" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="960592" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_384">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="435" name="/encoder/attention.3/Unsqueeze_1" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/encoder/attention.3/Unsqueeze_1_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="436" name="/encoder/attention.3/Constant_5" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3870576" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/encoder/attention.3/Constant_5_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="437" name="/encoder/attention.3/Constant_6" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3922424" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/encoder/attention.3/Constant_6_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="438" name="/encoder/attention.3/Constant_7" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3922432" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/encoder/attention.3/Constant_7_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="439" name="/encoder/attention.3/Concat_1" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I64" names="/encoder/attention.3/Concat_1_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="440" name="/encoder/attention.3/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.3/Reshape_1_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="441" name="Constant_471" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="3973672" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="442" name="/encoder/attention.3/Transpose_2" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.3/Transpose_2_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>40</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="443" name="/encoder/attention.3/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>40</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.3/MatMul_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="444" name="/encoder/attention.3/Constant_12" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3973704" size="4" />
			<output>
				<port id="0" precision="FP32" names="/encoder/attention.3/Constant_12_output_0" />
			</output>
		</layer>
		<layer id="445" name="/encoder/attention.3/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.3/Mul_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="446" name="/encoder/attention.3/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.3/Add_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="447" name="/encoder/attention.3/Softmax" type="SoftMax" version="opset8">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/encoder/attention.3/Softmax_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="448" name="onnx::MatMul_637_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="160, 160" offset="5394372" size="51200" />
			<output>
				<port id="0" precision="FP16" names="onnx::MatMul_637">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="449" name="onnx::MatMul_637" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="450" name="/encoder/attention.3/value/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.3/value/MatMul_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="451" name="/encoder/attention.3/Shape_2" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/encoder/attention.3/Shape_2_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="452" name="/encoder/attention.3/Constant_8" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="960592" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/encoder/attention.3/Constant_8_output_0" />
			</output>
		</layer>
		<layer id="453" name="Constant_460" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="960592" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="454" name="/encoder/attention.3/Gather_2" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/encoder/attention.3/Gather_2_output_0" />
			</output>
		</layer>
		<layer id="455" name="Constant_395" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="960592" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_399">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="456" name="/encoder/attention.3/Unsqueeze_2" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/encoder/attention.3/Unsqueeze_2_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="457" name="/encoder/attention.3/Constant_9" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3870576" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/encoder/attention.3/Constant_9_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="458" name="/encoder/attention.3/Constant_10" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3922424" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/encoder/attention.3/Constant_10_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="459" name="/encoder/attention.3/Constant_11" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3922432" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/encoder/attention.3/Constant_11_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="460" name="/encoder/attention.3/Concat_2" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I64" names="/encoder/attention.3/Concat_2_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="461" name="/encoder/attention.3/Reshape_2" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.3/Reshape_2_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="462" name="Constant_469" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="3922440" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="463" name="/encoder/attention.3/Transpose_1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.3/Transpose_1_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="464" name="/encoder/attention.3/MatMul_1" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.3/MatMul_1_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="465" name="Constant_479" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="3922440" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="466" name="/encoder/attention.3/Transpose_3" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.3/Transpose_3_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="467" name="/encoder/attention.3/Shape_3" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/encoder/attention.3/Shape_3_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="468" name="/encoder/attention.3/Constant_14" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="960592" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/encoder/attention.3/Constant_14_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="469" name="/encoder/attention.3/Constant_15" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="960600" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/encoder/attention.3/Constant_15_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="470" name="Constant_485" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3869288" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="471" name="ShapeOf_486" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="472" name="Broadcast_487" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="473" name="/encoder/attention.3/Constant_13" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="960592" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/encoder/attention.3/Constant_13_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="474" name="/encoder/attention.3/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="/encoder/attention.3/Slice_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="475" name="/encoder/attention.3/Constant_16" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3870576" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/encoder/attention.3/Constant_16_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="476" name="/encoder/attention.3/Concat_3" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/encoder/attention.3/Concat_3_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="477" name="/encoder/attention.3/Reshape_3" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.3/Reshape_3_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="478" name="onnx::MatMul_641_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="160, 160" offset="5445572" size="51200" />
			<output>
				<port id="0" precision="FP16" names="onnx::MatMul_641">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="479" name="onnx::MatMul_641" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="480" name="/encoder/attention.3/out/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.3/out/MatMul_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="481" name="/encoder/attention.3/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.3/Add_1_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="482" name="encoder.feed_forward.3.down.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="160" offset="5496772" size="320" />
			<output>
				<port id="0" precision="FP16" names="encoder.feed_forward.3.down.bias">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="483" name="encoder.feed_forward.3.down.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="484" name="encoder.feed_forward.3.up.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="416" offset="5497092" size="832" />
			<output>
				<port id="0" precision="FP16" names="encoder.feed_forward.3.up.bias">
					<dim>416</dim>
				</port>
			</output>
		</layer>
		<layer id="485" name="encoder.feed_forward.3.up.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>416</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>416</dim>
				</port>
			</output>
		</layer>
		<layer id="486" name="Constant_502" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="3870576" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="487" name="Constant_501" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="960592" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="488" name="Constant_500" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="3869288" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="489" name="Range_503" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="490" name="MVN_504" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="491" name="encoder.feed_forward.3.norm.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="160" offset="5497924" size="320" />
			<output>
				<port id="0" precision="FP16" names="encoder.feed_forward.3.norm.weight">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="492" name="encoder.feed_forward.3.norm.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="493" name="Multiply_512" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="494" name="encoder.feed_forward.3.norm.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="160" offset="5498244" size="320" />
			<output>
				<port id="0" precision="FP16" names="encoder.feed_forward.3.norm.bias">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="495" name="encoder.feed_forward.3.norm.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="496" name="/encoder/feed_forward.3/norm/LayerNormalization" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/feed_forward.3/norm/LayerNormalization_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="497" name="onnx::MatMul_642_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="160, 416" offset="5498564" size="133120" />
			<output>
				<port id="0" precision="FP16" names="onnx::MatMul_642">
					<dim>160</dim>
					<dim>416</dim>
				</port>
			</output>
		</layer>
		<layer id="498" name="onnx::MatMul_642" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>160</dim>
					<dim>416</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>160</dim>
					<dim>416</dim>
				</port>
			</output>
		</layer>
		<layer id="499" name="/encoder/feed_forward.3/up/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>160</dim>
					<dim>416</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/feed_forward.3/up/MatMul_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>416</dim>
				</port>
			</output>
		</layer>
		<layer id="500" name="/encoder/feed_forward.3/up/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>416</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>416</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/feed_forward.3/up/Add_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>416</dim>
				</port>
			</output>
		</layer>
		<layer id="501" name="/encoder/feed_forward.3/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>416</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/encoder/feed_forward.3/Relu_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>416</dim>
				</port>
			</output>
		</layer>
		<layer id="502" name="onnx::MatMul_643_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="416, 160" offset="5631684" size="133120" />
			<output>
				<port id="0" precision="FP16" names="onnx::MatMul_643">
					<dim>416</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="503" name="onnx::MatMul_643" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>416</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>416</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="504" name="/encoder/feed_forward.3/down/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>416</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>416</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/feed_forward.3/down/MatMul_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="505" name="/encoder/feed_forward.3/down/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/feed_forward.3/down/Add_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="506" name="/encoder/feed_forward.3/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/feed_forward.3/Add_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="507" name="Constant_528" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="3870576" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="508" name="Constant_527" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="960592" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="509" name="Constant_526" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="3869288" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="510" name="Range_529" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="511" name="MVN_530" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="512" name="encoder.attention.4.norm.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="160" offset="5764804" size="320" />
			<output>
				<port id="0" precision="FP16" names="encoder.attention.4.norm.weight">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="513" name="encoder.attention.4.norm.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="514" name="Multiply_538" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="515" name="encoder.attention.4.norm.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="160" offset="5765124" size="320" />
			<output>
				<port id="0" precision="FP16" names="encoder.attention.4.norm.bias">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="516" name="encoder.attention.4.norm.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="517" name="/encoder/attention.4/norm/LayerNormalization" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.4/norm/LayerNormalization_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="518" name="onnx::MatMul_644_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="160, 160" offset="5765444" size="51200" />
			<output>
				<port id="0" precision="FP16" names="onnx::MatMul_644">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="519" name="onnx::MatMul_644" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="520" name="/encoder/attention.4/query/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.4/query/MatMul_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="521" name="/encoder/attention.4/Shape" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/encoder/attention.4/Shape_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="522" name="/encoder/attention.4/Constant" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="960592" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/encoder/attention.4/Constant_output_0" />
			</output>
		</layer>
		<layer id="523" name="Constant_544" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="960592" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="524" name="/encoder/attention.4/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/encoder/attention.4/Gather_output_0" />
			</output>
		</layer>
		<layer id="525" name="Constant_433" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="960592" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_444">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="526" name="/encoder/attention.4/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/encoder/attention.4/Unsqueeze_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="527" name="/encoder/attention.4/Constant_1" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3870576" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/encoder/attention.4/Constant_1_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="528" name="/encoder/attention.4/Constant_2" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3922424" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/encoder/attention.4/Constant_2_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="529" name="/encoder/attention.4/Constant_3" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3922432" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/encoder/attention.4/Constant_3_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="530" name="/encoder/attention.4/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I64" names="/encoder/attention.4/Concat_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="531" name="/encoder/attention.4/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.4/Reshape_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="532" name="Constant_553" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="3922440" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="533" name="/encoder/attention.4/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.4/Transpose_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="534" name="onnx::MatMul_648_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="160, 160" offset="5816644" size="51200" />
			<output>
				<port id="0" precision="FP16" names="onnx::MatMul_648">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="535" name="onnx::MatMul_648" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="536" name="/encoder/attention.4/key/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.4/key/MatMul_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="537" name="/encoder/attention.4/Shape_1" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/encoder/attention.4/Shape_1_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="538" name="/encoder/attention.4/Constant_4" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="960592" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/encoder/attention.4/Constant_4_output_0" />
			</output>
		</layer>
		<layer id="539" name="Constant_559" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="960592" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="540" name="/encoder/attention.4/Gather_1" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/encoder/attention.4/Gather_1_output_0" />
			</output>
		</layer>
		<layer id="541" name="Constant_445" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="960592" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_460">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="542" name="/encoder/attention.4/Unsqueeze_1" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/encoder/attention.4/Unsqueeze_1_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="543" name="/encoder/attention.4/Constant_5" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3870576" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/encoder/attention.4/Constant_5_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="544" name="/encoder/attention.4/Constant_6" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3922424" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/encoder/attention.4/Constant_6_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="545" name="/encoder/attention.4/Constant_7" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3922432" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/encoder/attention.4/Constant_7_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="546" name="/encoder/attention.4/Concat_1" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I64" names="/encoder/attention.4/Concat_1_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="547" name="/encoder/attention.4/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.4/Reshape_1_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="548" name="Constant_583" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="3973672" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="549" name="/encoder/attention.4/Transpose_2" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.4/Transpose_2_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>40</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="550" name="/encoder/attention.4/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>40</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.4/MatMul_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="551" name="/encoder/attention.4/Constant_12" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3973704" size="4" />
			<output>
				<port id="0" precision="FP32" names="/encoder/attention.4/Constant_12_output_0" />
			</output>
		</layer>
		<layer id="552" name="/encoder/attention.4/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.4/Mul_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="553" name="/encoder/attention.4/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.4/Add_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="554" name="/encoder/attention.4/Softmax" type="SoftMax" version="opset8">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/encoder/attention.4/Softmax_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="555" name="onnx::MatMul_652_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="160, 160" offset="5867844" size="51200" />
			<output>
				<port id="0" precision="FP16" names="onnx::MatMul_652">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="556" name="onnx::MatMul_652" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="557" name="/encoder/attention.4/value/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.4/value/MatMul_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="558" name="/encoder/attention.4/Shape_2" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/encoder/attention.4/Shape_2_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="559" name="/encoder/attention.4/Constant_8" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="960592" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/encoder/attention.4/Constant_8_output_0" />
			</output>
		</layer>
		<layer id="560" name="Constant_572" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="960592" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="561" name="/encoder/attention.4/Gather_2" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/encoder/attention.4/Gather_2_output_0" />
			</output>
		</layer>
		<layer id="562" name="Constant_456" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="960592" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_475">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="563" name="/encoder/attention.4/Unsqueeze_2" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/encoder/attention.4/Unsqueeze_2_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="564" name="/encoder/attention.4/Constant_9" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3870576" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/encoder/attention.4/Constant_9_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="565" name="/encoder/attention.4/Constant_10" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3922424" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/encoder/attention.4/Constant_10_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="566" name="/encoder/attention.4/Constant_11" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3922432" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/encoder/attention.4/Constant_11_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="567" name="/encoder/attention.4/Concat_2" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I64" names="/encoder/attention.4/Concat_2_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="568" name="/encoder/attention.4/Reshape_2" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.4/Reshape_2_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="569" name="Constant_581" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="3922440" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="570" name="/encoder/attention.4/Transpose_1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.4/Transpose_1_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="571" name="/encoder/attention.4/MatMul_1" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.4/MatMul_1_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="572" name="Constant_591" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="3922440" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="573" name="/encoder/attention.4/Transpose_3" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.4/Transpose_3_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="574" name="/encoder/attention.4/Shape_3" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/encoder/attention.4/Shape_3_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="575" name="/encoder/attention.4/Constant_14" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="960592" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/encoder/attention.4/Constant_14_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="576" name="/encoder/attention.4/Constant_15" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="960600" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/encoder/attention.4/Constant_15_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="577" name="Constant_597" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3869288" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="578" name="ShapeOf_598" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="579" name="Broadcast_599" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="580" name="/encoder/attention.4/Constant_13" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="960592" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/encoder/attention.4/Constant_13_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="581" name="/encoder/attention.4/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="/encoder/attention.4/Slice_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="582" name="/encoder/attention.4/Constant_16" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3870576" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/encoder/attention.4/Constant_16_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="583" name="/encoder/attention.4/Concat_3" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/encoder/attention.4/Concat_3_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="584" name="/encoder/attention.4/Reshape_3" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.4/Reshape_3_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="585" name="onnx::MatMul_656_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="160, 160" offset="5919044" size="51200" />
			<output>
				<port id="0" precision="FP16" names="onnx::MatMul_656">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="586" name="onnx::MatMul_656" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="587" name="/encoder/attention.4/out/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.4/out/MatMul_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="588" name="/encoder/attention.4/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/attention.4/Add_1_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="589" name="encoder.feed_forward.4.down.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="160" offset="5970244" size="320" />
			<output>
				<port id="0" precision="FP16" names="encoder.feed_forward.4.down.bias">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="590" name="encoder.feed_forward.4.down.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="591" name="encoder.feed_forward.4.up.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="416" offset="5970564" size="832" />
			<output>
				<port id="0" precision="FP16" names="encoder.feed_forward.4.up.bias">
					<dim>416</dim>
				</port>
			</output>
		</layer>
		<layer id="592" name="encoder.feed_forward.4.up.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>416</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>416</dim>
				</port>
			</output>
		</layer>
		<layer id="593" name="Constant_614" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="3870576" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="594" name="Constant_613" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="960592" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="595" name="Constant_612" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="3869288" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="596" name="Range_615" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="597" name="MVN_616" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="598" name="encoder.feed_forward.4.norm.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="160" offset="5971396" size="320" />
			<output>
				<port id="0" precision="FP16" names="encoder.feed_forward.4.norm.weight">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="599" name="encoder.feed_forward.4.norm.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="600" name="Multiply_624" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="601" name="encoder.feed_forward.4.norm.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="160" offset="5971716" size="320" />
			<output>
				<port id="0" precision="FP16" names="encoder.feed_forward.4.norm.bias">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="602" name="encoder.feed_forward.4.norm.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="603" name="/encoder/feed_forward.4/norm/LayerNormalization" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/feed_forward.4/norm/LayerNormalization_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="604" name="onnx::MatMul_657_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="160, 416" offset="5972036" size="133120" />
			<output>
				<port id="0" precision="FP16" names="onnx::MatMul_657">
					<dim>160</dim>
					<dim>416</dim>
				</port>
			</output>
		</layer>
		<layer id="605" name="onnx::MatMul_657" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>160</dim>
					<dim>416</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>160</dim>
					<dim>416</dim>
				</port>
			</output>
		</layer>
		<layer id="606" name="/encoder/feed_forward.4/up/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>160</dim>
					<dim>416</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/feed_forward.4/up/MatMul_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>416</dim>
				</port>
			</output>
		</layer>
		<layer id="607" name="/encoder/feed_forward.4/up/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>416</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>416</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/feed_forward.4/up/Add_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>416</dim>
				</port>
			</output>
		</layer>
		<layer id="608" name="/encoder/feed_forward.4/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>416</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/encoder/feed_forward.4/Relu_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>416</dim>
				</port>
			</output>
		</layer>
		<layer id="609" name="onnx::MatMul_658_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="416, 160" offset="6105156" size="133120" />
			<output>
				<port id="0" precision="FP16" names="onnx::MatMul_658">
					<dim>416</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="610" name="onnx::MatMul_658" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>416</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>416</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="611" name="/encoder/feed_forward.4/down/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>416</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>416</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/feed_forward.4/down/MatMul_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="612" name="/encoder/feed_forward.4/down/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/feed_forward.4/down/Add_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="613" name="/encoder/feed_forward.4/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/feed_forward.4/Add_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="614" name="Constant_640" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="3870576" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="615" name="Constant_639" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="960592" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="616" name="Constant_638" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="3869288" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="617" name="Range_641" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="618" name="MVN_642" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="619" name="encoder.norm.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="160" offset="6238276" size="320" />
			<output>
				<port id="0" precision="FP16" names="encoder.norm.weight">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="620" name="encoder.norm.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="621" name="Multiply_650" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="622" name="encoder.norm.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="160" offset="6238596" size="320" />
			<output>
				<port id="0" precision="FP16" names="encoder.norm.bias">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="623" name="encoder.norm.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="624" name="/encoder/norm/LayerNormalization" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/encoder/norm/LayerNormalization_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="625" name="onnx::MatMul_660_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="160, 128" offset="6238916" size="40960" />
			<output>
				<port id="0" precision="FP16" names="onnx::MatMul_660">
					<dim>160</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="626" name="onnx::MatMul_660" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>160</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>160</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="627" name="/sources/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>160</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/sources/MatMul_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="628" name="/sources/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/sources/Add_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="629" name="/Shape" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Shape_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="630" name="/Constant" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="960592" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/Constant_output_0" />
			</output>
		</layer>
		<layer id="631" name="Constant_658" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="960592" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="632" name="/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Gather_output_0" />
			</output>
		</layer>
		<layer id="633" name="Constant_497" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="960592" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_525">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="634" name="/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="635" name="/Constant_1" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3870576" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/Constant_1_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="636" name="/Constant_2" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3922424" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/Constant_2_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="637" name="/Constant_3" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="6279880" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/Constant_3_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="638" name="/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I64" names="/Concat_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="639" name="/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Reshape_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="640" name="Constant_682" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="3922440" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="641" name="/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Transpose_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="642" name="ends.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128" offset="6279888" size="256" />
			<output>
				<port id="0" precision="FP16" names="ends.bias">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="643" name="ends.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="644" name="onnx::MatMul_667_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="160, 128" offset="6280144" size="40960" />
			<output>
				<port id="0" precision="FP16" names="onnx::MatMul_667">
					<dim>160</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="645" name="onnx::MatMul_667" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>160</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>160</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="646" name="/ends/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>160</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/ends/MatMul_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="647" name="/ends/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/ends/Add_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="648" name="Constant_503" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="960592" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_534">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="649" name="/Unsqueeze_1" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_1_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="650" name="/Constant_4" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3870576" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/Constant_4_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="651" name="/Constant_5" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3922424" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/Constant_5_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="652" name="/Constant_6" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="6279880" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="/Constant_6_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="653" name="/Concat_1" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I64" names="/Concat_1_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="654" name="/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Reshape_1_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="655" name="Constant_684" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="3973672" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="656" name="/Transpose_1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Transpose_1_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>32</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="657" name="/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>32</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/MatMul_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="658" name="/Constant_7" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="6321104" size="4" />
			<output>
				<port id="0" precision="FP32" names="/Constant_7_output_0" />
			</output>
		</layer>
		<layer id="659" name="/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/Mul_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="660" name="distances.table.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="25, 4" offset="6321108" size="200" />
			<output>
				<port id="0" precision="FP16" names="distances.table.weight">
					<dim>25</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="661" name="distances.table.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>25</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>25</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="662" name="Constant_690" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="960592" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="663" name="/distances/table/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>25</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="/distances/table/Gather_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="664" name="Constant_692" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="3973928" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="665" name="/distances/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/distances/Transpose_output_0">
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="666" name="/distances/Constant_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="" offset="3973952" size="2" />
			<output>
				<port id="0" precision="FP16" names="/distances/Constant_output_0" />
			</output>
		</layer>
		<layer id="667" name="/distances/Constant" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="668" name="/distances/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/distances/Mul_output_0">
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="669" name="/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Add_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="670" name="558" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="558">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="671" name="tags.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="28" offset="6321308" size="56" />
			<output>
				<port id="0" precision="FP16" names="tags.bias">
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="672" name="tags.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>28</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="673" name="onnx::MatMul_659_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="160, 28" offset="6321364" size="8960" />
			<output>
				<port id="0" precision="FP16" names="onnx::MatMul_659">
					<dim>160</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="674" name="onnx::MatMul_659" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>160</dim>
					<dim>28</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>160</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="675" name="/tags/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>160</dim>
					<dim>28</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/tags/MatMul_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="676" name="/tags/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>28</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/tags/Add_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="677" name="/Constant_13" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="6330328" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_13_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="678" name="/Constant_14" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="6330336" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_14_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="679" name="/Constant_15" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3869288" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_15_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="680" name="/Constant_12" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="960600" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_12_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="681" name="578" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="578">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="682" name="/Constant_9" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3869288" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_9_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="683" name="/Constant_10" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="6330328" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_10_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="684" name="/Constant_11" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3869288" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_11_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="685" name="/Constant_8" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="960600" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_8_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="686" name="569" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="569">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>22</dim>
				</port>
			</output>
		</layer>
		<layer id="687" name="Constant_698" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="960600" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="688" name="559" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="559">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="689" name="559/sink_port_0" type="Result" version="opset1" output_names="559">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</input>
		</layer>
		<layer id="690" name="569/sink_port_0" type="Result" version="opset1" output_names="569">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>22</dim>
				</port>
			</input>
		</layer>
		<layer id="691" name="578/sink_port_0" type="Result" version="opset1" output_names="578">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>5</dim>
				</port>
			</input>
		</layer>
		<layer id="692" name="558/sink_port_0" type="Result" version="opset1" output_names="558">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
		</layer>
	</layers>
	<edges>
		<edge from-layer="0" from-port="0" to-layer="113" to-port="0" />
		<edge from-layer="0" from-port="0" to-layer="9" to-port="0" />
		<edge from-layer="0" from-port="0" to-layer="629" to-port="0" />
		<edge from-layer="0" from-port="0" to-layer="91" to-port="0" />
		<edge from-layer="0" from-port="0" to-layer="36" to-port="0" />
		<edge from-layer="0" from-port="0" to-layer="28" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="2" to-port="0" />
		<edge from-layer="2" from-port="1" to-layer="628" to-port="0" />
		<edge from-layer="3" from-port="0" to-layer="4" to-port="0" />
		<edge from-layer="4" from-port="1" to-layer="13" to-port="0" />
		<edge from-layer="5" from-port="0" to-layer="11" to-port="0" />
		<edge from-layer="6" from-port="0" to-layer="10" to-port="0" />
		<edge from-layer="7" from-port="0" to-layer="688" to-port="1" />
		<edge from-layer="7" from-port="0" to-layer="9" to-port="1" />
		<edge from-layer="7" from-port="0" to-layer="117" to-port="1" />
		<edge from-layer="8" from-port="0" to-layer="9" to-port="2" />
		<edge from-layer="9" from-port="3" to-layer="10" to-port="1" />
		<edge from-layer="9" from-port="3" to-layer="17" to-port="1" />
		<edge from-layer="10" from-port="2" to-layer="11" to-port="1" />
		<edge from-layer="11" from-port="2" to-layer="13" to-port="1" />
		<edge from-layer="12" from-port="0" to-layer="13" to-port="2" />
		<edge from-layer="13" from-port="3" to-layer="23" to-port="0" />
		<edge from-layer="14" from-port="0" to-layer="15" to-port="0" />
		<edge from-layer="15" from-port="1" to-layer="17" to-port="0" />
		<edge from-layer="16" from-port="0" to-layer="17" to-port="2" />
		<edge from-layer="17" from-port="3" to-layer="19" to-port="0" />
		<edge from-layer="18" from-port="0" to-layer="19" to-port="1" />
		<edge from-layer="19" from-port="2" to-layer="22" to-port="0" />
		<edge from-layer="20" from-port="0" to-layer="21" to-port="0" />
		<edge from-layer="21" from-port="1" to-layer="22" to-port="1" />
		<edge from-layer="22" from-port="2" to-layer="23" to-port="1" />
		<edge from-layer="23" from-port="2" to-layer="31" to-port="0" />
		<edge from-layer="24" from-port="0" to-layer="25" to-port="0" />
		<edge from-layer="25" from-port="1" to-layer="30" to-port="0" />
		<edge from-layer="26" from-port="0" to-layer="28" to-port="1" />
		<edge from-layer="27" from-port="0" to-layer="28" to-port="2" />
		<edge from-layer="28" from-port="3" to-layer="30" to-port="1" />
		<edge from-layer="29" from-port="0" to-layer="30" to-port="2" />
		<edge from-layer="30" from-port="3" to-layer="31" to-port="1" />
		<edge from-layer="31" from-port="2" to-layer="39" to-port="0" />
		<edge from-layer="32" from-port="0" to-layer="33" to-port="0" />
		<edge from-layer="33" from-port="1" to-layer="38" to-port="0" />
		<edge from-layer="34" from-port="0" to-layer="36" to-port="1" />
		<edge from-layer="35" from-port="0" to-layer="36" to-port="2" />
		<edge from-layer="36" from-port="3" to-layer="38" to-port="1" />
		<edge from-layer="37" from-port="0" to-layer="38" to-port="2" />
		<edge from-layer="38" from-port="3" to-layer="39" to-port="1" />
		<edge from-layer="39" from-port="2" to-layer="160" to-port="0" />
		<edge from-layer="39" from-port="2" to-layer="44" to-port="0" />
		<edge from-layer="40" from-port="0" to-layer="43" to-port="0" />
		<edge from-layer="41" from-port="0" to-layer="43" to-port="1" />
		<edge from-layer="42" from-port="0" to-layer="43" to-port="2" />
		<edge from-layer="43" from-port="3" to-layer="44" to-port="1" />
		<edge from-layer="44" from-port="2" to-layer="47" to-port="0" />
		<edge from-layer="45" from-port="0" to-layer="46" to-port="0" />
		<edge from-layer="46" from-port="1" to-layer="47" to-port="1" />
		<edge from-layer="47" from-port="2" to-layer="50" to-port="0" />
		<edge from-layer="48" from-port="0" to-layer="49" to-port="0" />
		<edge from-layer="49" from-port="1" to-layer="50" to-port="1" />
		<edge from-layer="50" from-port="2" to-layer="69" to-port="0" />
		<edge from-layer="50" from-port="2" to-layer="53" to-port="0" />
		<edge from-layer="50" from-port="2" to-layer="129" to-port="0" />
		<edge from-layer="51" from-port="0" to-layer="52" to-port="0" />
		<edge from-layer="52" from-port="1" to-layer="53" to-port="1" />
		<edge from-layer="53" from-port="2" to-layer="54" to-port="0" />
		<edge from-layer="53" from-port="2" to-layer="64" to-port="0" />
		<edge from-layer="54" from-port="1" to-layer="57" to-port="0" />
		<edge from-layer="55" from-port="0" to-layer="57" to-port="1" />
		<edge from-layer="56" from-port="0" to-layer="57" to-port="2" />
		<edge from-layer="57" from-port="3" to-layer="59" to-port="0" />
		<edge from-layer="58" from-port="0" to-layer="59" to-port="1" />
		<edge from-layer="59" from-port="2" to-layer="63" to-port="0" />
		<edge from-layer="60" from-port="0" to-layer="63" to-port="1" />
		<edge from-layer="61" from-port="0" to-layer="63" to-port="2" />
		<edge from-layer="62" from-port="0" to-layer="63" to-port="3" />
		<edge from-layer="63" from-port="4" to-layer="64" to-port="1" />
		<edge from-layer="64" from-port="2" to-layer="66" to-port="0" />
		<edge from-layer="65" from-port="0" to-layer="66" to-port="1" />
		<edge from-layer="66" from-port="2" to-layer="83" to-port="0" />
		<edge from-layer="67" from-port="0" to-layer="68" to-port="0" />
		<edge from-layer="68" from-port="1" to-layer="69" to-port="1" />
		<edge from-layer="69" from-port="2" to-layer="70" to-port="0" />
		<edge from-layer="69" from-port="2" to-layer="80" to-port="0" />
		<edge from-layer="70" from-port="1" to-layer="73" to-port="0" />
		<edge from-layer="71" from-port="0" to-layer="73" to-port="1" />
		<edge from-layer="72" from-port="0" to-layer="73" to-port="2" />
		<edge from-layer="73" from-port="3" to-layer="75" to-port="0" />
		<edge from-layer="74" from-port="0" to-layer="75" to-port="1" />
		<edge from-layer="75" from-port="2" to-layer="79" to-port="0" />
		<edge from-layer="76" from-port="0" to-layer="79" to-port="1" />
		<edge from-layer="77" from-port="0" to-layer="79" to-port="2" />
		<edge from-layer="78" from-port="0" to-layer="79" to-port="3" />
		<edge from-layer="79" from-port="4" to-layer="80" to-port="1" />
		<edge from-layer="80" from-port="2" to-layer="82" to-port="0" />
		<edge from-layer="81" from-port="0" to-layer="82" to-port="1" />
		<edge from-layer="82" from-port="2" to-layer="83" to-port="1" />
		<edge from-layer="83" from-port="2" to-layer="85" to-port="0" />
		<edge from-layer="84" from-port="0" to-layer="85" to-port="1" />
		<edge from-layer="85" from-port="2" to-layer="125" to-port="0" />
		<edge from-layer="86" from-port="0" to-layer="87" to-port="0" />
		<edge from-layer="87" from-port="1" to-layer="106" to-port="0" />
		<edge from-layer="88" from-port="0" to-layer="102" to-port="0" />
		<edge from-layer="89" from-port="0" to-layer="101" to-port="0" />
		<edge from-layer="90" from-port="0" to-layer="97" to-port="0" />
		<edge from-layer="91" from-port="1" to-layer="94" to-port="0" />
		<edge from-layer="92" from-port="0" to-layer="94" to-port="1" />
		<edge from-layer="93" from-port="0" to-layer="94" to-port="2" />
		<edge from-layer="94" from-port="3" to-layer="95" to-port="0" />
		<edge from-layer="95" from-port="1" to-layer="97" to-port="1" />
		<edge from-layer="96" from-port="0" to-layer="97" to-port="2" />
		<edge from-layer="97" from-port="3" to-layer="100" to-port="0" />
		<edge from-layer="97" from-port="3" to-layer="99" to-port="0" />
		<edge from-layer="98" from-port="0" to-layer="99" to-port="1" />
		<edge from-layer="99" from-port="2" to-layer="100" to-port="1" />
		<edge from-layer="100" from-port="2" to-layer="101" to-port="1" />
		<edge from-layer="101" from-port="2" to-layer="102" to-port="1" />
		<edge from-layer="102" from-port="2" to-layer="104" to-port="0" />
		<edge from-layer="103" from-port="0" to-layer="104" to-port="1" />
		<edge from-layer="104" from-port="2" to-layer="663" to-port="1" />
		<edge from-layer="104" from-port="2" to-layer="106" to-port="1" />
		<edge from-layer="105" from-port="0" to-layer="106" to-port="2" />
		<edge from-layer="106" from-port="3" to-layer="108" to-port="0" />
		<edge from-layer="107" from-port="0" to-layer="108" to-port="1" />
		<edge from-layer="108" from-port="2" to-layer="111" to-port="0" />
		<edge from-layer="109" from-port="0" to-layer="110" to-port="0" />
		<edge from-layer="110" from-port="1" to-layer="111" to-port="1" />
		<edge from-layer="111" from-port="2" to-layer="124" to-port="0" />
		<edge from-layer="112" from-port="0" to-layer="113" to-port="1" />
		<edge from-layer="113" from-port="2" to-layer="115" to-port="0" />
		<edge from-layer="114" from-port="0" to-layer="115" to-port="1" />
		<edge from-layer="115" from-port="2" to-layer="117" to-port="0" />
		<edge from-layer="116" from-port="0" to-layer="117" to-port="2" />
		<edge from-layer="117" from-port="3" to-layer="119" to-port="0" />
		<edge from-layer="118" from-port="0" to-layer="119" to-port="1" />
		<edge from-layer="119" from-port="2" to-layer="120" to-port="0" />
		<edge from-layer="120" from-port="1" to-layer="123" to-port="0" />
		<edge from-layer="121" from-port="0" to-layer="122" to-port="0" />
		<edge from-layer="122" from-port="1" to-layer="123" to-port="1" />
		<edge from-layer="123" from-port="2" to-layer="124" to-port="1" />
		<edge from-layer="123" from-port="2" to-layer="670" to-port="1" />
		<edge from-layer="124" from-port="2" to-layer="232" to-port="1" />
		<edge from-layer="124" from-port="2" to-layer="446" to-port="1" />
		<edge from-layer="124" from-port="2" to-layer="553" to-port="1" />
		<edge from-layer="124" from-port="2" to-layer="339" to-port="1" />
		<edge from-layer="124" from-port="2" to-layer="125" to-port="1" />
		<edge from-layer="125" from-port="2" to-layer="126" to-port="0" />
		<edge from-layer="126" from-port="1" to-layer="143" to-port="0" />
		<edge from-layer="127" from-port="0" to-layer="128" to-port="0" />
		<edge from-layer="128" from-port="1" to-layer="129" to-port="1" />
		<edge from-layer="129" from-port="2" to-layer="140" to-port="0" />
		<edge from-layer="129" from-port="2" to-layer="130" to-port="0" />
		<edge from-layer="130" from-port="1" to-layer="133" to-port="0" />
		<edge from-layer="131" from-port="0" to-layer="133" to-port="1" />
		<edge from-layer="132" from-port="0" to-layer="133" to-port="2" />
		<edge from-layer="133" from-port="3" to-layer="135" to-port="0" />
		<edge from-layer="134" from-port="0" to-layer="135" to-port="1" />
		<edge from-layer="135" from-port="2" to-layer="139" to-port="0" />
		<edge from-layer="136" from-port="0" to-layer="139" to-port="1" />
		<edge from-layer="137" from-port="0" to-layer="139" to-port="2" />
		<edge from-layer="138" from-port="0" to-layer="139" to-port="3" />
		<edge from-layer="139" from-port="4" to-layer="140" to-port="1" />
		<edge from-layer="140" from-port="2" to-layer="142" to-port="0" />
		<edge from-layer="141" from-port="0" to-layer="142" to-port="1" />
		<edge from-layer="142" from-port="2" to-layer="143" to-port="1" />
		<edge from-layer="143" from-port="2" to-layer="145" to-port="0" />
		<edge from-layer="144" from-port="0" to-layer="145" to-port="1" />
		<edge from-layer="145" from-port="2" to-layer="156" to-port="0" />
		<edge from-layer="145" from-port="2" to-layer="146" to-port="0" />
		<edge from-layer="146" from-port="1" to-layer="153" to-port="0" />
		<edge from-layer="147" from-port="0" to-layer="153" to-port="1" />
		<edge from-layer="147" from-port="0" to-layer="150" to-port="0" />
		<edge from-layer="148" from-port="0" to-layer="153" to-port="2" />
		<edge from-layer="149" from-port="0" to-layer="151" to-port="0" />
		<edge from-layer="150" from-port="1" to-layer="151" to-port="1" />
		<edge from-layer="151" from-port="2" to-layer="153" to-port="3" />
		<edge from-layer="152" from-port="0" to-layer="153" to-port="4" />
		<edge from-layer="153" from-port="5" to-layer="155" to-port="0" />
		<edge from-layer="154" from-port="0" to-layer="155" to-port="1" />
		<edge from-layer="155" from-port="2" to-layer="156" to-port="1" />
		<edge from-layer="156" from-port="2" to-layer="159" to-port="0" />
		<edge from-layer="157" from-port="0" to-layer="158" to-port="0" />
		<edge from-layer="158" from-port="1" to-layer="159" to-port="1" />
		<edge from-layer="159" from-port="2" to-layer="160" to-port="1" />
		<edge from-layer="160" from-port="2" to-layer="169" to-port="0" />
		<edge from-layer="160" from-port="2" to-layer="185" to-port="0" />
		<edge from-layer="161" from-port="0" to-layer="162" to-port="0" />
		<edge from-layer="162" from-port="1" to-layer="184" to-port="0" />
		<edge from-layer="163" from-port="0" to-layer="164" to-port="0" />
		<edge from-layer="164" from-port="1" to-layer="179" to-port="0" />
		<edge from-layer="165" from-port="0" to-layer="168" to-port="0" />
		<edge from-layer="166" from-port="0" to-layer="168" to-port="1" />
		<edge from-layer="167" from-port="0" to-layer="168" to-port="2" />
		<edge from-layer="168" from-port="3" to-layer="169" to-port="1" />
		<edge from-layer="169" from-port="2" to-layer="172" to-port="0" />
		<edge from-layer="170" from-port="0" to-layer="171" to-port="0" />
		<edge from-layer="171" from-port="1" to-layer="172" to-port="1" />
		<edge from-layer="172" from-port="2" to-layer="175" to-port="0" />
		<edge from-layer="173" from-port="0" to-layer="174" to-port="0" />
		<edge from-layer="174" from-port="1" to-layer="175" to-port="1" />
		<edge from-layer="175" from-port="2" to-layer="178" to-port="0" />
		<edge from-layer="176" from-port="0" to-layer="177" to-port="0" />
		<edge from-layer="177" from-port="1" to-layer="178" to-port="1" />
		<edge from-layer="178" from-port="2" to-layer="179" to-port="1" />
		<edge from-layer="179" from-port="2" to-layer="180" to-port="0" />
		<edge from-layer="180" from-port="1" to-layer="183" to-port="0" />
		<edge from-layer="181" from-port="0" to-layer="182" to-port="0" />
		<edge from-layer="182" from-port="1" to-layer="183" to-port="1" />
		<edge from-layer="183" from-port="2" to-layer="184" to-port="1" />
		<edge from-layer="184" from-port="2" to-layer="185" to-port="1" />
		<edge from-layer="185" from-port="2" to-layer="267" to-port="0" />
		<edge from-layer="185" from-port="2" to-layer="190" to-port="0" />
		<edge from-layer="186" from-port="0" to-layer="189" to-port="0" />
		<edge from-layer="187" from-port="0" to-layer="189" to-port="1" />
		<edge from-layer="188" from-port="0" to-layer="189" to-port="2" />
		<edge from-layer="189" from-port="3" to-layer="190" to-port="1" />
		<edge from-layer="190" from-port="2" to-layer="193" to-port="0" />
		<edge from-layer="191" from-port="0" to-layer="192" to-port="0" />
		<edge from-layer="192" from-port="1" to-layer="193" to-port="1" />
		<edge from-layer="193" from-port="2" to-layer="196" to-port="0" />
		<edge from-layer="194" from-port="0" to-layer="195" to-port="0" />
		<edge from-layer="195" from-port="1" to-layer="196" to-port="1" />
		<edge from-layer="196" from-port="2" to-layer="236" to-port="0" />
		<edge from-layer="196" from-port="2" to-layer="215" to-port="0" />
		<edge from-layer="196" from-port="2" to-layer="199" to-port="0" />
		<edge from-layer="197" from-port="0" to-layer="198" to-port="0" />
		<edge from-layer="198" from-port="1" to-layer="199" to-port="1" />
		<edge from-layer="199" from-port="2" to-layer="210" to-port="0" />
		<edge from-layer="199" from-port="2" to-layer="200" to-port="0" />
		<edge from-layer="200" from-port="1" to-layer="203" to-port="0" />
		<edge from-layer="201" from-port="0" to-layer="203" to-port="1" />
		<edge from-layer="202" from-port="0" to-layer="203" to-port="2" />
		<edge from-layer="203" from-port="3" to-layer="205" to-port="0" />
		<edge from-layer="204" from-port="0" to-layer="205" to-port="1" />
		<edge from-layer="205" from-port="2" to-layer="209" to-port="0" />
		<edge from-layer="206" from-port="0" to-layer="209" to-port="1" />
		<edge from-layer="207" from-port="0" to-layer="209" to-port="2" />
		<edge from-layer="208" from-port="0" to-layer="209" to-port="3" />
		<edge from-layer="209" from-port="4" to-layer="210" to-port="1" />
		<edge from-layer="210" from-port="2" to-layer="212" to-port="0" />
		<edge from-layer="211" from-port="0" to-layer="212" to-port="1" />
		<edge from-layer="212" from-port="2" to-layer="229" to-port="0" />
		<edge from-layer="213" from-port="0" to-layer="214" to-port="0" />
		<edge from-layer="214" from-port="1" to-layer="215" to-port="1" />
		<edge from-layer="215" from-port="2" to-layer="216" to-port="0" />
		<edge from-layer="215" from-port="2" to-layer="226" to-port="0" />
		<edge from-layer="216" from-port="1" to-layer="219" to-port="0" />
		<edge from-layer="217" from-port="0" to-layer="219" to-port="1" />
		<edge from-layer="218" from-port="0" to-layer="219" to-port="2" />
		<edge from-layer="219" from-port="3" to-layer="221" to-port="0" />
		<edge from-layer="220" from-port="0" to-layer="221" to-port="1" />
		<edge from-layer="221" from-port="2" to-layer="225" to-port="0" />
		<edge from-layer="222" from-port="0" to-layer="225" to-port="1" />
		<edge from-layer="223" from-port="0" to-layer="225" to-port="2" />
		<edge from-layer="224" from-port="0" to-layer="225" to-port="3" />
		<edge from-layer="225" from-port="4" to-layer="226" to-port="1" />
		<edge from-layer="226" from-port="2" to-layer="228" to-port="0" />
		<edge from-layer="227" from-port="0" to-layer="228" to-port="1" />
		<edge from-layer="228" from-port="2" to-layer="229" to-port="1" />
		<edge from-layer="229" from-port="2" to-layer="231" to-port="0" />
		<edge from-layer="230" from-port="0" to-layer="231" to-port="1" />
		<edge from-layer="231" from-port="2" to-layer="232" to-port="0" />
		<edge from-layer="232" from-port="2" to-layer="233" to-port="0" />
		<edge from-layer="233" from-port="1" to-layer="250" to-port="0" />
		<edge from-layer="234" from-port="0" to-layer="235" to-port="0" />
		<edge from-layer="235" from-port="1" to-layer="236" to-port="1" />
		<edge from-layer="236" from-port="2" to-layer="247" to-port="0" />
		<edge from-layer="236" from-port="2" to-layer="237" to-port="0" />
		<edge from-layer="237" from-port="1" to-layer="240" to-port="0" />
		<edge from-layer="238" from-port="0" to-layer="240" to-port="1" />
		<edge from-layer="239" from-port="0" to-layer="240" to-port="2" />
		<edge from-layer="240" from-port="3" to-layer="242" to-port="0" />
		<edge from-layer="241" from-port="0" to-layer="242" to-port="1" />
		<edge from-layer="242" from-port="2" to-layer="246" to-port="0" />
		<edge from-layer="243" from-port="0" to-layer="246" to-port="1" />
		<edge from-layer="244" from-port="0" to-layer="246" to-port="2" />
		<edge from-layer="245" from-port="0" to-layer="246" to-port="3" />
		<edge from-layer="246" from-port="4" to-layer="247" to-port="1" />
		<edge from-layer="247" from-port="2" to-layer="249" to-port="0" />
		<edge from-layer="248" from-port="0" to-layer="249" to-port="1" />
		<edge from-layer="249" from-port="2" to-layer="250" to-port="1" />
		<edge from-layer="250" from-port="2" to-layer="252" to-port="0" />
		<edge from-layer="251" from-port="0" to-layer="252" to-port="1" />
		<edge from-layer="252" from-port="2" to-layer="263" to-port="0" />
		<edge from-layer="252" from-port="2" to-layer="253" to-port="0" />
		<edge from-layer="253" from-port="1" to-layer="260" to-port="0" />
		<edge from-layer="254" from-port="0" to-layer="260" to-port="1" />
		<edge from-layer="254" from-port="0" to-layer="257" to-port="0" />
		<edge from-layer="255" from-port="0" to-layer="260" to-port="2" />
		<edge from-layer="256" from-port="0" to-layer="258" to-port="0" />
		<edge from-layer="257" from-port="1" to-layer="258" to-port="1" />
		<edge from-layer="258" from-port="2" to-layer="260" to-port="3" />
		<edge from-layer="259" from-port="0" to-layer="260" to-port="4" />
		<edge from-layer="260" from-port="5" to-layer="262" to-port="0" />
		<edge from-layer="261" from-port="0" to-layer="262" to-port="1" />
		<edge from-layer="262" from-port="2" to-layer="263" to-port="1" />
		<edge from-layer="263" from-port="2" to-layer="266" to-port="0" />
		<edge from-layer="264" from-port="0" to-layer="265" to-port="0" />
		<edge from-layer="265" from-port="1" to-layer="266" to-port="1" />
		<edge from-layer="266" from-port="2" to-layer="267" to-port="1" />
		<edge from-layer="267" from-port="2" to-layer="276" to-port="0" />
		<edge from-layer="267" from-port="2" to-layer="292" to-port="0" />
		<edge from-layer="268" from-port="0" to-layer="269" to-port="0" />
		<edge from-layer="269" from-port="1" to-layer="291" to-port="0" />
		<edge from-layer="270" from-port="0" to-layer="271" to-port="0" />
		<edge from-layer="271" from-port="1" to-layer="286" to-port="0" />
		<edge from-layer="272" from-port="0" to-layer="275" to-port="0" />
		<edge from-layer="273" from-port="0" to-layer="275" to-port="1" />
		<edge from-layer="274" from-port="0" to-layer="275" to-port="2" />
		<edge from-layer="275" from-port="3" to-layer="276" to-port="1" />
		<edge from-layer="276" from-port="2" to-layer="279" to-port="0" />
		<edge from-layer="277" from-port="0" to-layer="278" to-port="0" />
		<edge from-layer="278" from-port="1" to-layer="279" to-port="1" />
		<edge from-layer="279" from-port="2" to-layer="282" to-port="0" />
		<edge from-layer="280" from-port="0" to-layer="281" to-port="0" />
		<edge from-layer="281" from-port="1" to-layer="282" to-port="1" />
		<edge from-layer="282" from-port="2" to-layer="285" to-port="0" />
		<edge from-layer="283" from-port="0" to-layer="284" to-port="0" />
		<edge from-layer="284" from-port="1" to-layer="285" to-port="1" />
		<edge from-layer="285" from-port="2" to-layer="286" to-port="1" />
		<edge from-layer="286" from-port="2" to-layer="287" to-port="0" />
		<edge from-layer="287" from-port="1" to-layer="290" to-port="0" />
		<edge from-layer="288" from-port="0" to-layer="289" to-port="0" />
		<edge from-layer="289" from-port="1" to-layer="290" to-port="1" />
		<edge from-layer="290" from-port="2" to-layer="291" to-port="1" />
		<edge from-layer="291" from-port="2" to-layer="292" to-port="1" />
		<edge from-layer="292" from-port="2" to-layer="374" to-port="0" />
		<edge from-layer="292" from-port="2" to-layer="297" to-port="0" />
		<edge from-layer="293" from-port="0" to-layer="296" to-port="0" />
		<edge from-layer="294" from-port="0" to-layer="296" to-port="1" />
		<edge from-layer="295" from-port="0" to-layer="296" to-port="2" />
		<edge from-layer="296" from-port="3" to-layer="297" to-port="1" />
		<edge from-layer="297" from-port="2" to-layer="300" to-port="0" />
		<edge from-layer="298" from-port="0" to-layer="299" to-port="0" />
		<edge from-layer="299" from-port="1" to-layer="300" to-port="1" />
		<edge from-layer="300" from-port="2" to-layer="303" to-port="0" />
		<edge from-layer="301" from-port="0" to-layer="302" to-port="0" />
		<edge from-layer="302" from-port="1" to-layer="303" to-port="1" />
		<edge from-layer="303" from-port="2" to-layer="306" to-port="0" />
		<edge from-layer="303" from-port="2" to-layer="322" to-port="0" />
		<edge from-layer="303" from-port="2" to-layer="343" to-port="0" />
		<edge from-layer="304" from-port="0" to-layer="305" to-port="0" />
		<edge from-layer="305" from-port="1" to-layer="306" to-port="1" />
		<edge from-layer="306" from-port="2" to-layer="317" to-port="0" />
		<edge from-layer="306" from-port="2" to-layer="307" to-port="0" />
		<edge from-layer="307" from-port="1" to-layer="310" to-port="0" />
		<edge from-layer="308" from-port="0" to-layer="310" to-port="1" />
		<edge from-layer="309" from-port="0" to-layer="310" to-port="2" />
		<edge from-layer="310" from-port="3" to-layer="312" to-port="0" />
		<edge from-layer="311" from-port="0" to-layer="312" to-port="1" />
		<edge from-layer="312" from-port="2" to-layer="316" to-port="0" />
		<edge from-layer="313" from-port="0" to-layer="316" to-port="1" />
		<edge from-layer="314" from-port="0" to-layer="316" to-port="2" />
		<edge from-layer="315" from-port="0" to-layer="316" to-port="3" />
		<edge from-layer="316" from-port="4" to-layer="317" to-port="1" />
		<edge from-layer="317" from-port="2" to-layer="319" to-port="0" />
		<edge from-layer="318" from-port="0" to-layer="319" to-port="1" />
		<edge from-layer="319" from-port="2" to-layer="336" to-port="0" />
		<edge from-layer="320" from-port="0" to-layer="321" to-port="0" />
		<edge from-layer="321" from-port="1" to-layer="322" to-port="1" />
		<edge from-layer="322" from-port="2" to-layer="333" to-port="0" />
		<edge from-layer="322" from-port="2" to-layer="323" to-port="0" />
		<edge from-layer="323" from-port="1" to-layer="326" to-port="0" />
		<edge from-layer="324" from-port="0" to-layer="326" to-port="1" />
		<edge from-layer="325" from-port="0" to-layer="326" to-port="2" />
		<edge from-layer="326" from-port="3" to-layer="328" to-port="0" />
		<edge from-layer="327" from-port="0" to-layer="328" to-port="1" />
		<edge from-layer="328" from-port="2" to-layer="332" to-port="0" />
		<edge from-layer="329" from-port="0" to-layer="332" to-port="1" />
		<edge from-layer="330" from-port="0" to-layer="332" to-port="2" />
		<edge from-layer="331" from-port="0" to-layer="332" to-port="3" />
		<edge from-layer="332" from-port="4" to-layer="333" to-port="1" />
		<edge from-layer="333" from-port="2" to-layer="335" to-port="0" />
		<edge from-layer="334" from-port="0" to-layer="335" to-port="1" />
		<edge from-layer="335" from-port="2" to-layer="336" to-port="1" />
		<edge from-layer="336" from-port="2" to-layer="338" to-port="0" />
		<edge from-layer="337" from-port="0" to-layer="338" to-port="1" />
		<edge from-layer="338" from-port="2" to-layer="339" to-port="0" />
		<edge from-layer="339" from-port="2" to-layer="340" to-port="0" />
		<edge from-layer="340" from-port="1" to-layer="357" to-port="0" />
		<edge from-layer="341" from-port="0" to-layer="342" to-port="0" />
		<edge from-layer="342" from-port="1" to-layer="343" to-port="1" />
		<edge from-layer="343" from-port="2" to-layer="344" to-port="0" />
		<edge from-layer="343" from-port="2" to-layer="354" to-port="0" />
		<edge from-layer="344" from-port="1" to-layer="347" to-port="0" />
		<edge from-layer="345" from-port="0" to-layer="347" to-port="1" />
		<edge from-layer="346" from-port="0" to-layer="347" to-port="2" />
		<edge from-layer="347" from-port="3" to-layer="349" to-port="0" />
		<edge from-layer="348" from-port="0" to-layer="349" to-port="1" />
		<edge from-layer="349" from-port="2" to-layer="353" to-port="0" />
		<edge from-layer="350" from-port="0" to-layer="353" to-port="1" />
		<edge from-layer="351" from-port="0" to-layer="353" to-port="2" />
		<edge from-layer="352" from-port="0" to-layer="353" to-port="3" />
		<edge from-layer="353" from-port="4" to-layer="354" to-port="1" />
		<edge from-layer="354" from-port="2" to-layer="356" to-port="0" />
		<edge from-layer="355" from-port="0" to-layer="356" to-port="1" />
		<edge from-layer="356" from-port="2" to-layer="357" to-port="1" />
		<edge from-layer="357" from-port="2" to-layer="359" to-port="0" />
		<edge from-layer="358" from-port="0" to-layer="359" to-port="1" />
		<edge from-layer="359" from-port="2" to-layer="370" to-port="0" />
		<edge from-layer="359" from-port="2" to-layer="360" to-port="0" />
		<edge from-layer="360" from-port="1" to-layer="367" to-port="0" />
		<edge from-layer="361" from-port="0" to-layer="367" to-port="1" />
		<edge from-layer="361" from-port="0" to-layer="364" to-port="0" />
		<edge from-layer="362" from-port="0" to-layer="367" to-port="2" />
		<edge from-layer="363" from-port="0" to-layer="365" to-port="0" />
		<edge from-layer="364" from-port="1" to-layer="365" to-port="1" />
		<edge from-layer="365" from-port="2" to-layer="367" to-port="3" />
		<edge from-layer="366" from-port="0" to-layer="367" to-port="4" />
		<edge from-layer="367" from-port="5" to-layer="369" to-port="0" />
		<edge from-layer="368" from-port="0" to-layer="369" to-port="1" />
		<edge from-layer="369" from-port="2" to-layer="370" to-port="1" />
		<edge from-layer="370" from-port="2" to-layer="373" to-port="0" />
		<edge from-layer="371" from-port="0" to-layer="372" to-port="0" />
		<edge from-layer="372" from-port="1" to-layer="373" to-port="1" />
		<edge from-layer="373" from-port="2" to-layer="374" to-port="1" />
		<edge from-layer="374" from-port="2" to-layer="383" to-port="0" />
		<edge from-layer="374" from-port="2" to-layer="399" to-port="0" />
		<edge from-layer="375" from-port="0" to-layer="376" to-port="0" />
		<edge from-layer="376" from-port="1" to-layer="398" to-port="0" />
		<edge from-layer="377" from-port="0" to-layer="378" to-port="0" />
		<edge from-layer="378" from-port="1" to-layer="393" to-port="0" />
		<edge from-layer="379" from-port="0" to-layer="382" to-port="0" />
		<edge from-layer="380" from-port="0" to-layer="382" to-port="1" />
		<edge from-layer="381" from-port="0" to-layer="382" to-port="2" />
		<edge from-layer="382" from-port="3" to-layer="383" to-port="1" />
		<edge from-layer="383" from-port="2" to-layer="386" to-port="0" />
		<edge from-layer="384" from-port="0" to-layer="385" to-port="0" />
		<edge from-layer="385" from-port="1" to-layer="386" to-port="1" />
		<edge from-layer="386" from-port="2" to-layer="389" to-port="0" />
		<edge from-layer="387" from-port="0" to-layer="388" to-port="0" />
		<edge from-layer="388" from-port="1" to-layer="389" to-port="1" />
		<edge from-layer="389" from-port="2" to-layer="392" to-port="0" />
		<edge from-layer="390" from-port="0" to-layer="391" to-port="0" />
		<edge from-layer="391" from-port="1" to-layer="392" to-port="1" />
		<edge from-layer="392" from-port="2" to-layer="393" to-port="1" />
		<edge from-layer="393" from-port="2" to-layer="394" to-port="0" />
		<edge from-layer="394" from-port="1" to-layer="397" to-port="0" />
		<edge from-layer="395" from-port="0" to-layer="396" to-port="0" />
		<edge from-layer="396" from-port="1" to-layer="397" to-port="1" />
		<edge from-layer="397" from-port="2" to-layer="398" to-port="1" />
		<edge from-layer="398" from-port="2" to-layer="399" to-port="1" />
		<edge from-layer="399" from-port="2" to-layer="404" to-port="0" />
		<edge from-layer="399" from-port="2" to-layer="481" to-port="0" />
		<edge from-layer="400" from-port="0" to-layer="403" to-port="0" />
		<edge from-layer="401" from-port="0" to-layer="403" to-port="1" />
		<edge from-layer="402" from-port="0" to-layer="403" to-port="2" />
		<edge from-layer="403" from-port="3" to-layer="404" to-port="1" />
		<edge from-layer="404" from-port="2" to-layer="407" to-port="0" />
		<edge from-layer="405" from-port="0" to-layer="406" to-port="0" />
		<edge from-layer="406" from-port="1" to-layer="407" to-port="1" />
		<edge from-layer="407" from-port="2" to-layer="410" to-port="0" />
		<edge from-layer="408" from-port="0" to-layer="409" to-port="0" />
		<edge from-layer="409" from-port="1" to-layer="410" to-port="1" />
		<edge from-layer="410" from-port="2" to-layer="413" to-port="0" />
		<edge from-layer="410" from-port="2" to-layer="450" to-port="0" />
		<edge from-layer="410" from-port="2" to-layer="429" to-port="0" />
		<edge from-layer="411" from-port="0" to-layer="412" to-port="0" />
		<edge from-layer="412" from-port="1" to-layer="413" to-port="1" />
		<edge from-layer="413" from-port="2" to-layer="414" to-port="0" />
		<edge from-layer="413" from-port="2" to-layer="424" to-port="0" />
		<edge from-layer="414" from-port="1" to-layer="417" to-port="0" />
		<edge from-layer="415" from-port="0" to-layer="417" to-port="1" />
		<edge from-layer="416" from-port="0" to-layer="417" to-port="2" />
		<edge from-layer="417" from-port="3" to-layer="419" to-port="0" />
		<edge from-layer="418" from-port="0" to-layer="419" to-port="1" />
		<edge from-layer="419" from-port="2" to-layer="423" to-port="0" />
		<edge from-layer="420" from-port="0" to-layer="423" to-port="1" />
		<edge from-layer="421" from-port="0" to-layer="423" to-port="2" />
		<edge from-layer="422" from-port="0" to-layer="423" to-port="3" />
		<edge from-layer="423" from-port="4" to-layer="424" to-port="1" />
		<edge from-layer="424" from-port="2" to-layer="426" to-port="0" />
		<edge from-layer="425" from-port="0" to-layer="426" to-port="1" />
		<edge from-layer="426" from-port="2" to-layer="443" to-port="0" />
		<edge from-layer="427" from-port="0" to-layer="428" to-port="0" />
		<edge from-layer="428" from-port="1" to-layer="429" to-port="1" />
		<edge from-layer="429" from-port="2" to-layer="440" to-port="0" />
		<edge from-layer="429" from-port="2" to-layer="430" to-port="0" />
		<edge from-layer="430" from-port="1" to-layer="433" to-port="0" />
		<edge from-layer="431" from-port="0" to-layer="433" to-port="1" />
		<edge from-layer="432" from-port="0" to-layer="433" to-port="2" />
		<edge from-layer="433" from-port="3" to-layer="435" to-port="0" />
		<edge from-layer="434" from-port="0" to-layer="435" to-port="1" />
		<edge from-layer="435" from-port="2" to-layer="439" to-port="0" />
		<edge from-layer="436" from-port="0" to-layer="439" to-port="1" />
		<edge from-layer="437" from-port="0" to-layer="439" to-port="2" />
		<edge from-layer="438" from-port="0" to-layer="439" to-port="3" />
		<edge from-layer="439" from-port="4" to-layer="440" to-port="1" />
		<edge from-layer="440" from-port="2" to-layer="442" to-port="0" />
		<edge from-layer="441" from-port="0" to-layer="442" to-port="1" />
		<edge from-layer="442" from-port="2" to-layer="443" to-port="1" />
		<edge from-layer="443" from-port="2" to-layer="445" to-port="0" />
		<edge from-layer="444" from-port="0" to-layer="445" to-port="1" />
		<edge from-layer="445" from-port="2" to-layer="446" to-port="0" />
		<edge from-layer="446" from-port="2" to-layer="447" to-port="0" />
		<edge from-layer="447" from-port="1" to-layer="464" to-port="0" />
		<edge from-layer="448" from-port="0" to-layer="449" to-port="0" />
		<edge from-layer="449" from-port="1" to-layer="450" to-port="1" />
		<edge from-layer="450" from-port="2" to-layer="451" to-port="0" />
		<edge from-layer="450" from-port="2" to-layer="461" to-port="0" />
		<edge from-layer="451" from-port="1" to-layer="454" to-port="0" />
		<edge from-layer="452" from-port="0" to-layer="454" to-port="1" />
		<edge from-layer="453" from-port="0" to-layer="454" to-port="2" />
		<edge from-layer="454" from-port="3" to-layer="456" to-port="0" />
		<edge from-layer="455" from-port="0" to-layer="456" to-port="1" />
		<edge from-layer="456" from-port="2" to-layer="460" to-port="0" />
		<edge from-layer="457" from-port="0" to-layer="460" to-port="1" />
		<edge from-layer="458" from-port="0" to-layer="460" to-port="2" />
		<edge from-layer="459" from-port="0" to-layer="460" to-port="3" />
		<edge from-layer="460" from-port="4" to-layer="461" to-port="1" />
		<edge from-layer="461" from-port="2" to-layer="463" to-port="0" />
		<edge from-layer="462" from-port="0" to-layer="463" to-port="1" />
		<edge from-layer="463" from-port="2" to-layer="464" to-port="1" />
		<edge from-layer="464" from-port="2" to-layer="466" to-port="0" />
		<edge from-layer="465" from-port="0" to-layer="466" to-port="1" />
		<edge from-layer="466" from-port="2" to-layer="477" to-port="0" />
		<edge from-layer="466" from-port="2" to-layer="467" to-port="0" />
		<edge from-layer="467" from-port="1" to-layer="474" to-port="0" />
		<edge from-layer="468" from-port="0" to-layer="474" to-port="1" />
		<edge from-layer="468" from-port="0" to-layer="471" to-port="0" />
		<edge from-layer="469" from-port="0" to-layer="474" to-port="2" />
		<edge from-layer="470" from-port="0" to-layer="472" to-port="0" />
		<edge from-layer="471" from-port="1" to-layer="472" to-port="1" />
		<edge from-layer="472" from-port="2" to-layer="474" to-port="3" />
		<edge from-layer="473" from-port="0" to-layer="474" to-port="4" />
		<edge from-layer="474" from-port="5" to-layer="476" to-port="0" />
		<edge from-layer="475" from-port="0" to-layer="476" to-port="1" />
		<edge from-layer="476" from-port="2" to-layer="477" to-port="1" />
		<edge from-layer="477" from-port="2" to-layer="480" to-port="0" />
		<edge from-layer="478" from-port="0" to-layer="479" to-port="0" />
		<edge from-layer="479" from-port="1" to-layer="480" to-port="1" />
		<edge from-layer="480" from-port="2" to-layer="481" to-port="1" />
		<edge from-layer="481" from-port="2" to-layer="490" to-port="0" />
		<edge from-layer="481" from-port="2" to-layer="506" to-port="0" />
		<edge from-layer="482" from-port="0" to-layer="483" to-port="0" />
		<edge from-layer="483" from-port="1" to-layer="505" to-port="0" />
		<edge from-layer="484" from-port="0" to-layer="485" to-port="0" />
		<edge from-layer="485" from-port="1" to-layer="500" to-port="0" />
		<edge from-layer="486" from-port="0" to-layer="489" to-port="0" />
		<edge from-layer="487" from-port="0" to-layer="489" to-port="1" />
		<edge from-layer="488" from-port="0" to-layer="489" to-port="2" />
		<edge from-layer="489" from-port="3" to-layer="490" to-port="1" />
		<edge from-layer="490" from-port="2" to-layer="493" to-port="0" />
		<edge from-layer="491" from-port="0" to-layer="492" to-port="0" />
		<edge from-layer="492" from-port="1" to-layer="493" to-port="1" />
		<edge from-layer="493" from-port="2" to-layer="496" to-port="0" />
		<edge from-layer="494" from-port="0" to-layer="495" to-port="0" />
		<edge from-layer="495" from-port="1" to-layer="496" to-port="1" />
		<edge from-layer="496" from-port="2" to-layer="499" to-port="0" />
		<edge from-layer="497" from-port="0" to-layer="498" to-port="0" />
		<edge from-layer="498" from-port="1" to-layer="499" to-port="1" />
		<edge from-layer="499" from-port="2" to-layer="500" to-port="1" />
		<edge from-layer="500" from-port="2" to-layer="501" to-port="0" />
		<edge from-layer="501" from-port="1" to-layer="504" to-port="0" />
		<edge from-layer="502" from-port="0" to-layer="503" to-port="0" />
		<edge from-layer="503" from-port="1" to-layer="504" to-port="1" />
		<edge from-layer="504" from-port="2" to-layer="505" to-port="1" />
		<edge from-layer="505" from-port="2" to-layer="506" to-port="1" />
		<edge from-layer="506" from-port="2" to-layer="511" to-port="0" />
		<edge from-layer="506" from-port="2" to-layer="588" to-port="0" />
		<edge from-layer="507" from-port="0" to-layer="510" to-port="0" />
		<edge from-layer="508" from-port="0" to-layer="510" to-port="1" />
		<edge from-layer="509" from-port="0" to-layer="510" to-port="2" />
		<edge from-layer="510" from-port="3" to-layer="511" to-port="1" />
		<edge from-layer="511" from-port="2" to-layer="514" to-port="0" />
		<edge from-layer="512" from-port="0" to-layer="513" to-port="0" />
		<edge from-layer="513" from-port="1" to-layer="514" to-port="1" />
		<edge from-layer="514" from-port="2" to-layer="517" to-port="0" />
		<edge from-layer="515" from-port="0" to-layer="516" to-port="0" />
		<edge from-layer="516" from-port="1" to-layer="517" to-port="1" />
		<edge from-layer="517" from-port="2" to-layer="520" to-port="0" />
		<edge from-layer="517" from-port="2" to-layer="557" to-port="0" />
		<edge from-layer="517" from-port="2" to-layer="536" to-port="0" />
		<edge from-layer="518" from-port="0" to-layer="519" to-port="0" />
		<edge from-layer="519" from-port="1" to-layer="520" to-port="1" />
		<edge from-layer="520" from-port="2" to-layer="521" to-port="0" />
		<edge from-layer="520" from-port="2" to-layer="531" to-port="0" />
		<edge from-layer="521" from-port="1" to-layer="524" to-port="0" />
		<edge from-layer="522" from-port="0" to-layer="524" to-port="1" />
		<edge from-layer="523" from-port="0" to-layer="524" to-port="2" />
		<edge from-layer="524" from-port="3" to-layer="526" to-port="0" />
		<edge from-layer="525" from-port="0" to-layer="526" to-port="1" />
		<edge from-layer="526" from-port="2" to-layer="530" to-port="0" />
		<edge from-layer="527" from-port="0" to-layer="530" to-port="1" />
		<edge from-layer="528" from-port="0" to-layer="530" to-port="2" />
		<edge from-layer="529" from-port="0" to-layer="530" to-port="3" />
		<edge from-layer="530" from-port="4" to-layer="531" to-port="1" />
		<edge from-layer="531" from-port="2" to-layer="533" to-port="0" />
		<edge from-layer="532" from-port="0" to-layer="533" to-port="1" />
		<edge from-layer="533" from-port="2" to-layer="550" to-port="0" />
		<edge from-layer="534" from-port="0" to-layer="535" to-port="0" />
		<edge from-layer="535" from-port="1" to-layer="536" to-port="1" />
		<edge from-layer="536" from-port="2" to-layer="537" to-port="0" />
		<edge from-layer="536" from-port="2" to-layer="547" to-port="0" />
		<edge from-layer="537" from-port="1" to-layer="540" to-port="0" />
		<edge from-layer="538" from-port="0" to-layer="540" to-port="1" />
		<edge from-layer="539" from-port="0" to-layer="540" to-port="2" />
		<edge from-layer="540" from-port="3" to-layer="542" to-port="0" />
		<edge from-layer="541" from-port="0" to-layer="542" to-port="1" />
		<edge from-layer="542" from-port="2" to-layer="546" to-port="0" />
		<edge from-layer="543" from-port="0" to-layer="546" to-port="1" />
		<edge from-layer="544" from-port="0" to-layer="546" to-port="2" />
		<edge from-layer="545" from-port="0" to-layer="546" to-port="3" />
		<edge from-layer="546" from-port="4" to-layer="547" to-port="1" />
		<edge from-layer="547" from-port="2" to-layer="549" to-port="0" />
		<edge from-layer="548" from-port="0" to-layer="549" to-port="1" />
		<edge from-layer="549" from-port="2" to-layer="550" to-port="1" />
		<edge from-layer="550" from-port="2" to-layer="552" to-port="0" />
		<edge from-layer="551" from-port="0" to-layer="552" to-port="1" />
		<edge from-layer="552" from-port="2" to-layer="553" to-port="0" />
		<edge from-layer="553" from-port="2" to-layer="554" to-port="0" />
		<edge from-layer="554" from-port="1" to-layer="571" to-port="0" />
		<edge from-layer="555" from-port="0" to-layer="556" to-port="0" />
		<edge from-layer="556" from-port="1" to-layer="557" to-port="1" />
		<edge from-layer="557" from-port="2" to-layer="558" to-port="0" />
		<edge from-layer="557" from-port="2" to-layer="568" to-port="0" />
		<edge from-layer="558" from-port="1" to-layer="561" to-port="0" />
		<edge from-layer="559" from-port="0" to-layer="561" to-port="1" />
		<edge from-layer="560" from-port="0" to-layer="561" to-port="2" />
		<edge from-layer="561" from-port="3" to-layer="563" to-port="0" />
		<edge from-layer="562" from-port="0" to-layer="563" to-port="1" />
		<edge from-layer="563" from-port="2" to-layer="567" to-port="0" />
		<edge from-layer="564" from-port="0" to-layer="567" to-port="1" />
		<edge from-layer="565" from-port="0" to-layer="567" to-port="2" />
		<edge from-layer="566" from-port="0" to-layer="567" to-port="3" />
		<edge from-layer="567" from-port="4" to-layer="568" to-port="1" />
		<edge from-layer="568" from-port="2" to-layer="570" to-port="0" />
		<edge from-layer="569" from-port="0" to-layer="570" to-port="1" />
		<edge from-layer="570" from-port="2" to-layer="571" to-port="1" />
		<edge from-layer="571" from-port="2" to-layer="573" to-port="0" />
		<edge from-layer="572" from-port="0" to-layer="573" to-port="1" />
		<edge from-layer="573" from-port="2" to-layer="584" to-port="0" />
		<edge from-layer="573" from-port="2" to-layer="574" to-port="0" />
		<edge from-layer="574" from-port="1" to-layer="581" to-port="0" />
		<edge from-layer="575" from-port="0" to-layer="581" to-port="1" />
		<edge from-layer="575" from-port="0" to-layer="578" to-port="0" />
		<edge from-layer="576" from-port="0" to-layer="581" to-port="2" />
		<edge from-layer="577" from-port="0" to-layer="579" to-port="0" />
		<edge from-layer="578" from-port="1" to-layer="579" to-port="1" />
		<edge from-layer="579" from-port="2" to-layer="581" to-port="3" />
		<edge from-layer="580" from-port="0" to-layer="581" to-port="4" />
		<edge from-layer="581" from-port="5" to-layer="583" to-port="0" />
		<edge from-layer="582" from-port="0" to-layer="583" to-port="1" />
		<edge from-layer="583" from-port="2" to-layer="584" to-port="1" />
		<edge from-layer="584" from-port="2" to-layer="587" to-port="0" />
		<edge from-layer="585" from-port="0" to-layer="586" to-port="0" />
		<edge from-layer="586" from-port="1" to-layer="587" to-port="1" />
		<edge from-layer="587" from-port="2" to-layer="588" to-port="1" />
		<edge from-layer="588" from-port="2" to-layer="597" to-port="0" />
		<edge from-layer="588" from-port="2" to-layer="613" to-port="0" />
		<edge from-layer="589" from-port="0" to-layer="590" to-port="0" />
		<edge from-layer="590" from-port="1" to-layer="612" to-port="0" />
		<edge from-layer="591" from-port="0" to-layer="592" to-port="0" />
		<edge from-layer="592" from-port="1" to-layer="607" to-port="0" />
		<edge from-layer="593" from-port="0" to-layer="596" to-port="0" />
		<edge from-layer="594" from-port="0" to-layer="596" to-port="1" />
		<edge from-layer="595" from-port="0" to-layer="596" to-port="2" />
		<edge from-layer="596" from-port="3" to-layer="597" to-port="1" />
		<edge from-layer="597" from-port="2" to-layer="600" to-port="0" />
		<edge from-layer="598" from-port="0" to-layer="599" to-port="0" />
		<edge from-layer="599" from-port="1" to-layer="600" to-port="1" />
		<edge from-layer="600" from-port="2" to-layer="603" to-port="0" />
		<edge from-layer="601" from-port="0" to-layer="602" to-port="0" />
		<edge from-layer="602" from-port="1" to-layer="603" to-port="1" />
		<edge from-layer="603" from-port="2" to-layer="606" to-port="0" />
		<edge from-layer="604" from-port="0" to-layer="605" to-port="0" />
		<edge from-layer="605" from-port="1" to-layer="606" to-port="1" />
		<edge from-layer="606" from-port="2" to-layer="607" to-port="1" />
		<edge from-layer="607" from-port="2" to-layer="608" to-port="0" />
		<edge from-layer="608" from-port="1" to-layer="611" to-port="0" />
		<edge from-layer="609" from-port="0" to-layer="610" to-port="0" />
		<edge from-layer="610" from-port="1" to-layer="611" to-port="1" />
		<edge from-layer="611" from-port="2" to-layer="612" to-port="1" />
		<edge from-layer="612" from-port="2" to-layer="613" to-port="1" />
		<edge from-layer="613" from-port="2" to-layer="618" to-port="0" />
		<edge from-layer="614" from-port="0" to-layer="617" to-port="0" />
		<edge from-layer="615" from-port="0" to-layer="617" to-port="1" />
		<edge from-layer="616" from-port="0" to-layer="617" to-port="2" />
		<edge from-layer="617" from-port="3" to-layer="618" to-port="1" />
		<edge from-layer="618" from-port="2" to-layer="621" to-port="0" />
		<edge from-layer="619" from-port="0" to-layer="620" to-port="0" />
		<edge from-layer="620" from-port="1" to-layer="621" to-port="1" />
		<edge from-layer="621" from-port="2" to-layer="624" to-port="0" />
		<edge from-layer="622" from-port="0" to-layer="623" to-port="0" />
		<edge from-layer="623" from-port="1" to-layer="624" to-port="1" />
		<edge from-layer="624" from-port="2" to-layer="627" to-port="0" />
		<edge from-layer="624" from-port="2" to-layer="675" to-port="0" />
		<edge from-layer="624" from-port="2" to-layer="646" to-port="0" />
		<edge from-layer="625" from-port="0" to-layer="626" to-port="0" />
		<edge from-layer="626" from-port="1" to-layer="627" to-port="1" />
		<edge from-layer="627" from-port="2" to-layer="628" to-port="1" />
		<edge from-layer="628" from-port="2" to-layer="639" to-port="0" />
		<edge from-layer="629" from-port="1" to-layer="632" to-port="0" />
		<edge from-layer="630" from-port="0" to-layer="632" to-port="1" />
		<edge from-layer="631" from-port="0" to-layer="632" to-port="2" />
		<edge from-layer="632" from-port="3" to-layer="649" to-port="0" />
		<edge from-layer="632" from-port="3" to-layer="634" to-port="0" />
		<edge from-layer="633" from-port="0" to-layer="634" to-port="1" />
		<edge from-layer="634" from-port="2" to-layer="638" to-port="0" />
		<edge from-layer="635" from-port="0" to-layer="638" to-port="1" />
		<edge from-layer="636" from-port="0" to-layer="638" to-port="2" />
		<edge from-layer="637" from-port="0" to-layer="638" to-port="3" />
		<edge from-layer="638" from-port="4" to-layer="639" to-port="1" />
		<edge from-layer="639" from-port="2" to-layer="641" to-port="0" />
		<edge from-layer="640" from-port="0" to-layer="641" to-port="1" />
		<edge from-layer="641" from-port="2" to-layer="657" to-port="0" />
		<edge from-layer="642" from-port="0" to-layer="643" to-port="0" />
		<edge from-layer="643" from-port="1" to-layer="647" to-port="0" />
		<edge from-layer="644" from-port="0" to-layer="645" to-port="0" />
		<edge from-layer="645" from-port="1" to-layer="646" to-port="1" />
		<edge from-layer="646" from-port="2" to-layer="647" to-port="1" />
		<edge from-layer="647" from-port="2" to-layer="654" to-port="0" />
		<edge from-layer="648" from-port="0" to-layer="649" to-port="1" />
		<edge from-layer="649" from-port="2" to-layer="653" to-port="0" />
		<edge from-layer="650" from-port="0" to-layer="653" to-port="1" />
		<edge from-layer="651" from-port="0" to-layer="653" to-port="2" />
		<edge from-layer="652" from-port="0" to-layer="653" to-port="3" />
		<edge from-layer="653" from-port="4" to-layer="654" to-port="1" />
		<edge from-layer="654" from-port="2" to-layer="656" to-port="0" />
		<edge from-layer="655" from-port="0" to-layer="656" to-port="1" />
		<edge from-layer="656" from-port="2" to-layer="657" to-port="1" />
		<edge from-layer="657" from-port="2" to-layer="659" to-port="0" />
		<edge from-layer="658" from-port="0" to-layer="659" to-port="1" />
		<edge from-layer="659" from-port="2" to-layer="669" to-port="0" />
		<edge from-layer="660" from-port="0" to-layer="661" to-port="0" />
		<edge from-layer="661" from-port="1" to-layer="663" to-port="0" />
		<edge from-layer="662" from-port="0" to-layer="663" to-port="2" />
		<edge from-layer="663" from-port="3" to-layer="665" to-port="0" />
		<edge from-layer="664" from-port="0" to-layer="665" to-port="1" />
		<edge from-layer="665" from-port="2" to-layer="668" to-port="0" />
		<edge from-layer="666" from-port="0" to-layer="667" to-port="0" />
		<edge from-layer="667" from-port="1" to-layer="668" to-port="1" />
		<edge from-layer="668" from-port="2" to-layer="669" to-port="1" />
		<edge from-layer="669" from-port="2" to-layer="670" to-port="0" />
		<edge from-layer="670" from-port="2" to-layer="692" to-port="0" />
		<edge from-layer="671" from-port="0" to-layer="672" to-port="0" />
		<edge from-layer="672" from-port="1" to-layer="676" to-port="0" />
		<edge from-layer="673" from-port="0" to-layer="674" to-port="0" />
		<edge from-layer="674" from-port="1" to-layer="675" to-port="1" />
		<edge from-layer="675" from-port="2" to-layer="676" to-port="1" />
		<edge from-layer="676" from-port="2" to-layer="686" to-port="0" />
		<edge from-layer="676" from-port="2" to-layer="688" to-port="0" />
		<edge from-layer="676" from-port="2" to-layer="681" to-port="0" />
		<edge from-layer="677" from-port="0" to-layer="681" to-port="1" />
		<edge from-layer="678" from-port="0" to-layer="681" to-port="2" />
		<edge from-layer="679" from-port="0" to-layer="681" to-port="3" />
		<edge from-layer="680" from-port="0" to-layer="681" to-port="4" />
		<edge from-layer="681" from-port="5" to-layer="691" to-port="0" />
		<edge from-layer="682" from-port="0" to-layer="686" to-port="1" />
		<edge from-layer="683" from-port="0" to-layer="686" to-port="2" />
		<edge from-layer="684" from-port="0" to-layer="686" to-port="3" />
		<edge from-layer="685" from-port="0" to-layer="686" to-port="4" />
		<edge from-layer="686" from-port="5" to-layer="690" to-port="0" />
		<edge from-layer="687" from-port="0" to-layer="688" to-port="2" />
		<edge from-layer="688" from-port="3" to-layer="689" to-port="0" />
	</edges>
	<rt_info>
		<info name="OpenVINO Runtime" value="2026.5.1-23908-ab249a03430-releases/2026/5.1" />
	</rt_info>
</net>
